// Follows the blocks of observed kernels, one at a time, and runs the checks on them.

#ifndef TRIPOD_RUNTIME_BACKENDS_CPU_CHECK_OBSERVER_H_
#define TRIPOD_RUNTIME_BACKENDS_CPU_CHECK_OBSERVER_H_

#include <chrono>
#include <optional>

#include "runtime/backends/cpu/check/bounds.h"
#include "runtime/backends/cpu/check/meetings.h"
#include "runtime/backends/cpu/check/races.h"
#include "runtime/check/findings.h"

namespace tripod::cpu {

class Observer {
 public:
  void Begin(const RunningBlock& running);
  // Fails if the block must not go on.
  Status Observe(const Observation& seen);
  void End();

  // The kernel's heap.
  void* Allocate(size_t bytes) const;
  Status Release(void* pointer, uint32_t thread) const;

  // After a fault at `address`: the thread that made it, and its place, if they are known.
  [[nodiscard]] std::optional<std::string> Culprit(uint64_t address, bool is_overflow) const;

 private:
  using Clock = std::chrono::steady_clock;

  RunningBlock running_;
  Observation last_ = {};  // Its values are on the warp's stack, which a fault leaves as it was.
  Clock::time_point deadline_;
  BoundsCheck bounds_;
  RaceCheck races_;
  MeetingCheck meetings_;
};

}  // namespace tripod::cpu

#endif  // TRIPOD_RUNTIME_BACKENDS_CPU_CHECK_OBSERVER_H_
