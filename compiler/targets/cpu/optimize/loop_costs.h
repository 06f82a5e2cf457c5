// Estimates whether a loop is faster as a vector, or for one lane after another.

#ifndef TRIPOD_COMPILER_TARGETS_CPU_OPTIMIZE_LOOP_COSTS_H_
#define TRIPOD_COMPILER_TARGETS_CPU_OPTIMIZE_LOOP_COSTS_H_

#include "compiler/analysis/lane_analysis.h"
#include "compiler/targets/cpu/arch/processor.h"

namespace tripod::cpu {

class LoopCosts {
 public:
  LoopCosts(LaneAnalysis& lanes, const VectorFeatures& features)
      : lanes_(lanes), features_(features) {}

  [[nodiscard]] bool IsFasterInTurn(const llvm::Loop& loop) const;
  // In cycles for one lane.
  [[nodiscard]] double InVector(const llvm::Function& function) const;

 private:
  // These are in cycles for one lane and one iteration.
  [[nodiscard]] double InVector(const llvm::Instruction& instruction) const;
  [[nodiscard]] double InVector(const llvm::Loop& loop) const;
  [[nodiscard]] double InTurn(const llvm::Loop& loop) const;
  [[nodiscard]] double CarriedLatency(const llvm::Loop& loop) const;

  // The distance between the lanes' elements, if whole vectors are likely to serve `access`.
  [[nodiscard]] std::optional<int64_t> ShortStride(const llvm::Instruction& access) const;
  // Whether each lane steps through cache lines of its own, far from the others'.
  [[nodiscard]] bool WalksAlone(const llvm::Instruction& access) const;
  // Whether `block` lies behind a test such as `threadIdx.x == 0`.
  [[nodiscard]] bool HasOneLaneInEachRow(const llvm::BasicBlock& block) const;
  // Its own blocks, in order.
  [[nodiscard]] std::vector<const llvm::BasicBlock*> BlocksOf(const llvm::Loop& loop) const;
  [[nodiscard]] bool IsUnpredictable(const llvm::Instruction& terminator) const;

  LaneAnalysis& lanes_;
  const VectorFeatures& features_;
};

}  // namespace tripod::cpu

#endif  // TRIPOD_COMPILER_TARGETS_CPU_OPTIMIZE_LOOP_COSTS_H_
