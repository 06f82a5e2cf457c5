// Follows the blocks of observed kernels, one at a time, and runs the checks on them.

#ifndef TRIPOD_RUNTIME_BACKENDS_CPU_CHECK_OBSERVER_H_
#define TRIPOD_RUNTIME_BACKENDS_CPU_CHECK_OBSERVER_H_

#include <chrono>
#include <optional>

#include "runtime/backends/cpu/check/bounds.h"
#include "runtime/backends/cpu/check/global_races.h"
#include "runtime/backends/cpu/check/lane_races.h"
#include "runtime/backends/cpu/check/races.h"
#include "runtime/backends/cpu/check/sync_points.h"
#include "runtime/backends/cpu/check/unset_values.h"

namespace tripod::cpu {

class Observer {
 public:
  // Sets the fields of `block` that observed kernels use.
  void BeginLaunch(const Grid& grid, Block& block);
  void Begin();
  // Checks Block::seen. Fails if the block must not go on.
  Status Observe();
  void End();

  // The kernel's heap.
  [[nodiscard]] void* Allocate(size_t bytes) const;
  Status Release(void* pointer, uint32_t thread);

  // Of the latest observation, or empty.
  [[nodiscard]] const char* place() const { return last_.site ? last_.site->place : ""; }

  // After a fault at `address`: the thread that made it, and its place, if they are known.
  [[nodiscard]] std::optional<std::string> Culprit(uint64_t address, bool is_overflow) const;

 private:
  using Clock = std::chrono::steady_clock;

  [[nodiscard]] bool Has(check::Check check) const { return checks_.Has(check); }
  Status ObserveAccess();
  [[nodiscard]] Status CheckDeadline() const;

  RunningBlock running_;
  check::Checks checks_;
  Observation last_ = {};  // Its values are on the warp's stack, which a fault leaves as it was.
  Clock::time_point deadline_;
  BoundsCheck bounds_;
  UnsetCheck unset_;
  RaceCheck shared_races_;
  GlobalRaceCheck global_races_;
  LaneRaceCheck lane_races_;
  SyncPointCheck sync_points_;
};

}  // namespace tripod::cpu

#endif  // TRIPOD_RUNTIME_BACKENDS_CPU_CHECK_OBSERVER_H_
