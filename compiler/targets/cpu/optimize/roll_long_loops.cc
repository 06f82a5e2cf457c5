// Keeps loops rolled where unrolling them as the source asks would make a function very long.

#include "compiler/targets/cpu/optimize/roll_long_loops.h"

#include <llvm/Transforms/Utils/LoopUtils.h>

#include "compiler/analysis/loop_analysis.h"

namespace tripod::cpu {
namespace {

// In instructions of one thread.
constexpr uint64_t kLargeGrowth = 4000;
constexpr uint64_t kLongLoop = 200;

class Estimate {
 public:
  explicit Estimate(llvm::Function& function) : analysis_(function) {
    for (llvm::Loop* loop : analysis_.loops) {
      const Sizes sizes = Measure(*loop);
      growth_ += sizes.unrolled - sizes.rolled;
    }
  }

  [[nodiscard]] uint64_t growth() const { return growth_; }
  [[nodiscard]] llvm::ArrayRef<llvm::Loop*> long_loops() const { return long_loops_; }

 private:
  struct Sizes {
    uint64_t unrolled = 0;
    uint64_t rolled = 0;  // With its long loops left as they are.
  };

  Sizes Measure(llvm::Loop& loop) {
    Sizes body;
    for (const llvm::BasicBlock* block : loop.blocks()) {
      if (analysis_.loops.getLoopFor(block) == &loop) body.rolled += block->size();
    }
    body.unrolled = body.rolled;
    for (llvm::Loop* inner : loop) {
      const Sizes sizes = Measure(*inner);
      body = {body.unrolled + sizes.unrolled, body.rolled + sizes.rolled};
    }
    const uint64_t trips = analysis_.evolution.getSmallConstantMaxTripCount(&loop);
    const bool is_asked = llvm::hasUnrollTransformation(&loop) == llvm::TM_ForcedByUser;
    if (trips <= 1 || trips > UINT16_MAX || (!is_asked && trips * body.rolled > kLongLoop))
      return body;
    const uint64_t unrolled = std::min<uint64_t>(trips * body.unrolled, UINT32_MAX);
    if (trips * body.rolled <= kLongLoop) return {unrolled, trips * body.rolled};
    long_loops_.push_back(&loop);
    return {unrolled, body.rolled};
  }

  LoopAnalysis analysis_;
  uint64_t growth_ = 0;
  llvm::SmallVector<llvm::Loop*> long_loops_;
};

}  // namespace

void RollLongLoops(Pipeline& pipeline, llvm::Function& function) {
  const Estimate estimate(function);
  if (estimate.growth() < kLargeGrowth || !pipeline.Chooses("roll-long-loops")) return;
  for (llvm::Loop* loop : estimate.long_loops()) loop->setLoopAlreadyUnrolled();
}

}  // namespace tripod::cpu
