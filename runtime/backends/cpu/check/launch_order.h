// What orders the accesses of one launch: its stream's clock, and its blocks' fences.

#ifndef TRIPOD_RUNTIME_BACKENDS_CPU_CHECK_LAUNCH_ORDER_H_
#define TRIPOD_RUNTIME_BACKENDS_CPU_CHECK_LAUNCH_ORDER_H_

#include <atomic>
#include <cstdlib>
#include <memory>

#include "runtime/check/clocks.h"

namespace tripod::cpu {

// What a block's latest fences cover: all before its last barrier, and since then what some of its
// warps have done.
struct Published {
  void Add(uint32_t passed, uint32_t warp) {
    *this = {passed, (barriers == passed ? warps : 0) | (1U << warp)};
  }
  [[nodiscard]] bool Covers(uint32_t passed, uint32_t warp) const {
    return passed < barriers || (passed == barriers && (warps >> warp & 1) != 0);
  }

  alignas(8) uint32_t barriers;
  uint32_t warps;
};

class LaunchOrder {
 public:
  // The pages of blocks that make no fence are never touched.
  LaunchOrder(const check::Operation& operation, uint64_t blocks)
      : operation_(operation),
        published_(static_cast<Published*>(
            std::calloc(std::min(blocks, kMostBlocks), sizeof(Published)))) {}

  [[nodiscard]] const check::Operation& operation() const { return operation_; }
  [[nodiscard]] std::atomic_ref<Published> PublishedBy(uint64_t block) const {
    return std::atomic_ref(published_.get()[block % kMostBlocks]);
  }

 private:
  static constexpr uint64_t kMostBlocks = 1 << 26;

  check::Operation operation_;
  std::unique_ptr<Published, decltype([](Published* all) { std::free(all); })> published_;
};

}  // namespace tripod::cpu

#endif  // TRIPOD_RUNTIME_BACKENDS_CPU_CHECK_LAUNCH_ORDER_H_
