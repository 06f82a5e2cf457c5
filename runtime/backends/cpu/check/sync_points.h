// Finds barriers and _sync functions that some threads pass by.

#ifndef TRIPOD_RUNTIME_BACKENDS_CPU_CHECK_SYNC_POINTS_H_
#define TRIPOD_RUNTIME_BACKENDS_CPU_CHECK_SYNC_POINTS_H_

#include <vector>

#include "runtime/backends/cpu/check/running_block.h"

namespace tripod::cpu {

// A thread that is absent from a sync point may have returned, which is allowed. It is at fault if
// it shows up at a later sync point, or at the sync point's join.
class SyncPointCheck {
 public:
  void Begin(const RunningBlock& running);
  void Check(const RunningBlock& running, const Observation& seen);
  void End(const RunningBlock& running);

 private:
  struct WarpState {
    uint64_t barriers;       // How many it has reached.
    uint64_t absent;         // Its lanes that were not at a sync point,
    const Site* missed;      // and the first such sync point.
    const Site* next;        // The barrier that others reached after its last.
    uint64_t joins;          // Those that it has passed since its last barrier,
    uint64_t joining_lanes;  // and with which lanes.
  };

  void Arrive(const RunningBlock& running, const Observation& seen);

  std::vector<WarpState> warps_;
  uint64_t barriers_ = 0;
};

}  // namespace tripod::cpu

#endif  // TRIPOD_RUNTIME_BACKENDS_CPU_CHECK_SYNC_POINTS_H_
