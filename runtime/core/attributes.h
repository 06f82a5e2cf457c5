// Attributes of streams and kernel nodes that are only remembered.

#ifndef TRIPOD_RUNTIME_CORE_ATTRIBUTES_H_
#define TRIPOD_RUNTIME_CORE_ATTRIBUTES_H_

#include <array>
#include <cstddef>
#include <map>

namespace tripod {

// The API's own numbers and values.
using LaunchAttributes = std::map<int, std::array<std::byte, 64>>;

}  // namespace tripod

#endif  // TRIPOD_RUNTIME_CORE_ATTRIBUTES_H_
