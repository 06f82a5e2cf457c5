// All that is known of a function's values across lanes, iterations and blocks.

#ifndef TRIPOD_COMPILER_ANALYSIS_LANE_ANALYSIS_H_
#define TRIPOD_COMPILER_ANALYSIS_LANE_ANALYSIS_H_

#include <array>
#include <cstdint>
#include <optional>

#include "compiler/analysis/block_strides.h"
#include "compiler/analysis/divergence.h"
#include "compiler/analysis/likely_strides.h"
#include "compiler/analysis/loop_analysis.h"

namespace tripod {

// The function has the form that kNormalizeControlFlow gives. Passes get this from their Pipeline.
class LaneAnalysis {
 public:
  LaneAnalysis(llvm::Function& function, LaneModel model);

  [[nodiscard]] WarpGeometry geometry() const { return model_.geometry; }
  [[nodiscard]] const Divergence& divergence() const { return divergence_; }
  [[nodiscard]] const LikelyStrides& likely() const { return likely_; }
  [[nodiscard]] const BlockOrder& order() const { return divergence_.order(); }
  LoopAnalysis& loop_analysis() { return loops_; }

  // How far the address of a load or store moves, in bytes, if that is a constant:

  // from lane to lane, which is a guess where the address's shape is varying;
  [[nodiscard]] std::optional<int64_t> LaneStride(const llvm::Instruction& access) const;
  // in each iteration of its loop, which is proven;
  std::optional<int64_t> LoopStride(const llvm::Instruction& access);
  // and from block to block along `axis`, which is a guess.
  [[nodiscard]] BlockStrides::Stride BlockStride(const llvm::Instruction& access,
                                                 unsigned axis) const;

 private:
  LaneModel model_;
  LoopAnalysis loops_;
  Divergence divergence_;
  LikelyStrides likely_;
  mutable std::array<std::optional<BlockStrides>, 3> block_strides_;  // Made on first use.
};

}  // namespace tripod

#endif  // TRIPOD_COMPILER_ANALYSIS_LANE_ANALYSIS_H_
