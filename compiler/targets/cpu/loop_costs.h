// Estimates whether a loop is faster as a vector, or for one lane after another.

#ifndef TRIPOD_COMPILER_TARGETS_CPU_LOOP_COSTS_H_
#define TRIPOD_COMPILER_TARGETS_CPU_LOOP_COSTS_H_

#include "compiler/targets/cpu/vectorize/likely_strides.h"

namespace tripod::cpu {

class LoopCosts {
 public:
  LoopCosts(const Divergence& divergence, WarpGeometry geometry, const VectorFeatures& features)
      : divergence_(divergence),
        likely_(divergence, geometry),
        geometry_(geometry),
        features_(features) {}

  [[nodiscard]] bool IsFasterInTurn(const llvm::Loop& loop) const;

 private:
  // These are in cycles for one lane and one time round.
  [[nodiscard]] double InVector(const llvm::Instruction& instruction) const;
  [[nodiscard]] double InVector(const llvm::Loop& loop) const;
  [[nodiscard]] double InTurn(const llvm::Loop& loop) const;
  [[nodiscard]] double CarriedLatency(const llvm::Loop& loop) const;

  // Its own blocks, in order.
  [[nodiscard]] std::vector<const llvm::BasicBlock*> BlocksOf(const llvm::Loop& loop) const;
  [[nodiscard]] bool IsUnpredictable(const llvm::Instruction& terminator) const;

  const Divergence& divergence_;
  LikelyStrides likely_;
  WarpGeometry geometry_;
  const VectorFeatures& features_;
};

}  // namespace tripod::cpu

#endif  // TRIPOD_COMPILER_TARGETS_CPU_LOOP_COSTS_H_
