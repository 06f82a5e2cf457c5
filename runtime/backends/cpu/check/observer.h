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
  // Sets the fields of `block` that observed kernels use.
  void BeginLaunch(const Grid& grid, Block& block);
  void Begin();
  // Checks Block::seen. Fails if the block must not go on. Barriers and shared arrays come most
  // often, so their part is inlined.
  [[gnu::always_inline]] Status Observe() {
    if (running_.grid->is_replay) return CheckDeadline();  // A replay has no checks.
    const check::Checks& checks = running_.grid->checks;
    const Site& site = *last_.site;
    if (checks.memory) bounds_.ForgetFreed();
    if (site.kind >= Site::kBarrier) {
      if (site.kind == Site::kBarrier) races_.Arrive(last_.warp);
      if (checks.sync) meetings_.Check(running_, last_);
    } else if (site.kind <= Site::kWrite && site.object_bytes != 0) {
      if (checks.race) races_.Check(running_, last_);
    } else {
      return ObserveOther();
    }
    return {};
  }
  void End();

  // The kernel's heap.
  void* Allocate(size_t bytes) const;
  Status Release(void* pointer, uint32_t thread);

  // After a fault at `address`: the thread that made it, and its place, if they are known.
  [[nodiscard]] std::optional<std::string> Culprit(uint64_t address, bool is_overflow) const;

 private:
  using Clock = std::chrono::steady_clock;

  Status ObserveOther();
  [[nodiscard]] Status CheckDeadline() const;

  RunningBlock running_;
  Observation last_ = {};  // Its values are on the warp's stack, which a fault leaves as it was.
  Clock::time_point deadline_;
  BoundsCheck bounds_;
  RaceCheck races_;
  MeetingCheck meetings_;
};

}  // namespace tripod::cpu

#endif  // TRIPOD_RUNTIME_BACKENDS_CPU_CHECK_OBSERVER_H_
