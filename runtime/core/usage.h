// How much of something is in use, and the most that has been.

#ifndef TRIPOD_RUNTIME_CORE_USAGE_H_
#define TRIPOD_RUNTIME_CORE_USAGE_H_

#include <algorithm>
#include <cstdint>

namespace tripod {

struct Gauge {
  uint64_t now = 0;
  uint64_t most = 0;

  void Add(uint64_t amount) { most = std::max(most, now += amount); }
};

struct MemoryUsage {
  Gauge reserved;  // Taken from the device.
  Gauge used;      // Handed to the program.
};

}  // namespace tripod

#endif  // TRIPOD_RUNTIME_CORE_USAGE_H_
