// What the benchmarks ask of a GPU programming interface. Each program links one implementation.
// Any failure ends the process with a message.

#ifndef TRIPOD_BENCHMARKS_CONTENDER_H_
#define TRIPOD_BENCHMARKS_CONTENDER_H_

#include <array>
#include <cstddef>
#include <functional>
#include <span>
#include <string_view>
#include <variant>
#include <vector>

namespace tripod::benchmarks {

using Extent = std::array<unsigned, 2>;

// A pointer is a buffer from Allocate.
using Argument = std::variant<void*, int, float>;

void* Allocate(std::span<const std::byte> contents);
void Read(void* buffer, std::span<std::byte> contents);
void Free(void* buffer);

// Returns a function that launches the kernel called `name`, without waiting for it.
std::function<void()> Prepare(std::string_view name, Extent grid, Extent block,
                              const std::vector<Argument>& arguments);
void Wait();

}  // namespace tripod::benchmarks

#endif  // TRIPOD_BENCHMARKS_CONTENDER_H_
