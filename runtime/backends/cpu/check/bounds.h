// Finds accesses outside allocations and variables.

#ifndef TRIPOD_RUNTIME_BACKENDS_CPU_CHECK_BOUNDS_H_
#define TRIPOD_RUNTIME_BACKENDS_CPU_CHECK_BOUNDS_H_

#include <array>

#include "runtime/backends/cpu/check/running_block.h"
#include "runtime/check/arena.h"

namespace tripod::cpu {

class BoundsCheck {
 public:
  // Of a read, a write or an overrun. The program's own host memory is not checked.
  Status Check(const RunningBlock& running, const Observation& seen);

 private:
  using Range = check::Arena::Range;

  // What an access that starts at `address` must stay within.
  Range RangeOf(const RunningBlock& running, const Site& site, uint64_t address);

  // The allocations that were used last.
  std::array<Range, 8> recent_ = {};
  size_t oldest_ = 0;
  uint64_t generation_ = 0;
};

}  // namespace tripod::cpu

#endif  // TRIPOD_RUNTIME_BACKENDS_CPU_CHECK_BOUNDS_H_
