// Reports the uses of unset values, with where those came from.

#ifndef TRIPOD_RUNTIME_BACKENDS_CPU_CHECK_UNSET_VALUES_H_
#define TRIPOD_RUNTIME_BACKENDS_CPU_CHECK_UNSET_VALUES_H_

#include <array>
#include <map>

#include "runtime/backends/cpu/check/running_block.h"

namespace tripod::cpu {

class UnsetCheck {
 public:
  void Begin(const RunningBlock& running);
  // Of the kinds from Site::kUnsetLoad to Site::kUnsetStore.
  void Check(const RunningBlock& running, const Observation& seen);

 private:
  struct Source {
    uint64_t time;
    uint64_t lanes;
    std::array<uint64_t, 64> values;
  };

  // `what` says what a lane of `seen` does with the value.
  [[nodiscard]] check::Finding Describe(const RunningBlock& running, const Observation& seen,
                                        uint32_t lane, const std::string& what) const;

  std::map<std::pair<uint32_t, const Site*>, Source> sources_;  // By warp.
  uint64_t time_ = 0;
};

}  // namespace tripod::cpu

#endif  // TRIPOD_RUNTIME_BACKENDS_CPU_CHECK_UNSET_VALUES_H_
