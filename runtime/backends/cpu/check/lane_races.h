// Finds accesses by two lanes of one warp with no __syncwarp between them.

#ifndef TRIPOD_RUNTIME_BACKENDS_CPU_CHECK_LANE_RACES_H_
#define TRIPOD_RUNTIME_BACKENDS_CPU_CHECK_LANE_RACES_H_

#include <array>

#include "runtime/backends/cpu/check/running_block.h"

namespace tripod::cpu {

// It compares each access with the running warp's last few reads and writes.
class LaneRaceCheck {
 public:
  // For the start of a block, a barrier, a fence or a _sync function.
  void Forget() { reads_.count = writes_.count = 0; }
  // Of a read or a write.
  void Check(const RunningBlock& running, const Observation& seen);

 private:
  struct Access {
    Observation seen;  // Its bases are the next member.
    std::array<uint64_t, 64> bases;
    uint64_t first;  // All of it lies between these addresses.
    uint64_t end;
  };
  struct Recent {
    static constexpr size_t kMost = 4;

    std::array<Access, kMost + 1> accesses;
    size_t count = 0;
  };

  void Compare(const RunningBlock& running, const Access& later, const Recent& recent);
  void CompareLanes(const RunningBlock& running, const Observation& later,
                    const Observation& earlier);

  Recent reads_;
  Recent writes_;
  uint32_t warp_ = 0;
  std::array<uint8_t, 4096> lanes_by_address_ = {};  // Only a hint, which is never cleared.
};

}  // namespace tripod::cpu

#endif  // TRIPOD_RUNTIME_BACKENDS_CPU_CHECK_LANE_RACES_H_
