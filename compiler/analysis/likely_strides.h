// Guesses how varying values step from lane to lane in most warps.

#ifndef TRIPOD_COMPILER_ANALYSIS_LIKELY_STRIDES_H_
#define TRIPOD_COMPILER_ANALYSIS_LIKELY_STRIDES_H_

#include <llvm/ADT/DenseMap.h>

#include <optional>

#include "compiler/analysis/divergence.h"

namespace tripod {

// An index that is clamped, or split by a division, steps with the lane except at an edge. A guess
// may be wrong, so code checks it before it relies on it.
class LikelyStrides {
 public:
  LikelyStrides(const Divergence& divergence, WarpGeometry geometry);

  [[nodiscard]] std::optional<int64_t> Of(const llvm::Value* value) const;

 private:
  using Guess = std::optional<int64_t>;

  [[nodiscard]] Guess Infer(const llvm::Instruction& instruction) const;
  [[nodiscard]] Guess InferBinary(const llvm::Instruction& instruction) const;
  [[nodiscard]] Guess InferFloat(const llvm::Instruction& instruction) const;
  [[nodiscard]] Guess InferAddress(const llvm::Instruction& address) const;
  [[nodiscard]] Guess InferPhi(const llvm::PHINode& phi) const;

  const Divergence& divergence_;
  WarpGeometry geometry_;
  llvm::DenseMap<const llvm::Value*, Guess> guesses_;
};

}  // namespace tripod

#endif  // TRIPOD_COMPILER_ANALYSIS_LIKELY_STRIDES_H_
