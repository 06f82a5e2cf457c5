// Tells the rings when a GPU's caches may be stale.

#ifndef TRIPOD_RUNTIME_BACKENDS_AMD_FOREIGN_WRITES_H_
#define TRIPOD_RUNTIME_BACKENDS_AMD_FOREIGN_WRITES_H_

#include <atomic>
#include <cstdint>

namespace tripod::amd {

// Counts the times when the host may have written memory, or heard that another device has, with no
// packet to order that. The next kernel of each ring then acquires at the system's scope.
class ForeignWrites {
 public:
  static void Note() { ++count_; }
  static uint64_t count() { return count_; }

 private:
  static inline constinit std::atomic<uint64_t> count_ = 1;
};

}  // namespace tripod::amd

#endif  // TRIPOD_RUNTIME_BACKENDS_AMD_FOREIGN_WRITES_H_
