// Memory from outside the arena that kernels may use: registered, mapped, or another process's.

#ifndef TRIPOD_RUNTIME_CHECK_LENT_MEMORY_H_
#define TRIPOD_RUNTIME_CHECK_LENT_MEMORY_H_

#include <cstddef>
#include <cstdint>

// These do nothing unless memory is checked.
namespace tripod::check::lent_memory {

void Add(const void* start, size_t bytes);
void Remove(const void* start);
bool Holds(uint64_t address);

}  // namespace tripod::check::lent_memory

#endif  // TRIPOD_RUNTIME_CHECK_LENT_MEMORY_H_
