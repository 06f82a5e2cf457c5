// Finds accesses to shared memory by two warps with no barrier between them.

#ifndef TRIPOD_RUNTIME_BACKENDS_CPU_CHECK_RACES_H_
#define TRIPOD_RUNTIME_BACKENDS_CPU_CHECK_RACES_H_

#include <array>

#include "runtime/backends/cpu/check/shared_uses.h"

namespace tripod::cpu {

// A fence and then an atomic or volatile write hand a warp's earlier accesses over to the others.
class RaceCheck {
 public:
  void Begin();
  void Arrive(uint32_t warp) { ++warps_[warp].barriers; }
  void Fence(uint32_t warp) { warps_[warp].fenced = true; }
  // Of a read or a write.
  void Check(const RunningBlock& running, const Observation& seen);

 private:
  struct WarpState {
    uint32_t barriers;
    bool fenced;
  };

  SharedUses uses_;
  std::array<WarpState, kMostWarps> warps_ = {};
  uint32_t barriers_ = 0;
};

}  // namespace tripod::cpu

#endif  // TRIPOD_RUNTIME_BACKENDS_CPU_CHECK_RACES_H_
