// Finds accesses outside allocations and variables.

#ifndef TRIPOD_RUNTIME_BACKENDS_CPU_CHECK_BOUNDS_H_
#define TRIPOD_RUNTIME_BACKENDS_CPU_CHECK_BOUNDS_H_

#include <array>

#include "runtime/backends/cpu/check/running_block.h"
#include "runtime/check/arena.h"

namespace tripod::cpu {

class BoundsCheck {
 public:
  // For Block::valid. They hold for one launch, and until something is freed.
  [[nodiscard]] const Range* valid() const { return valid_.data(); }
  void BeginLaunch() {
    valid_ = {};
    recent_ = {};
  }
  void ForgetFreed() {
    const uint64_t generation = check::Arena::Get()->generation();
    if (generation_ == generation) return;
    generation_ = generation;
    valid_ = {};
    recent_ = {};
  }

  // Of a read or a write.
  Status Check(const RunningBlock& running, const Observation& seen);
  static Status Overrun(const RunningBlock& running, const Observation& seen);
  // AMD's GPUs allow this, so it is no fault.
  static void Misaligned(const RunningBlock& running, const Observation& seen);

 private:
  Status CheckEachLane(const RunningBlock& running, const Observation& seen);
  // What the access of this lane must stay within.
  Range RangeOf(const RunningBlock& running, const Observation& seen, uint32_t lane);

  std::array<Range, kValidRanges> valid_ = {};
  // The allocations that were used last.
  std::array<Range, 8> recent_ = {};
  size_t oldest_ = 0;
  uint64_t generation_ = 0;
};

}  // namespace tripod::cpu

#endif  // TRIPOD_RUNTIME_BACKENDS_CPU_CHECK_BOUNDS_H_
