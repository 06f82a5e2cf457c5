// All that is known of a function's values across lanes, iterations and blocks.

#include "compiler/analysis/lane_analysis.h"

#include <llvm/Analysis/ScalarEvolutionExpressions.h>

#include "compiler/analysis/address.h"

namespace tripod {

using llvm::Instruction;

LaneAnalysis::LaneAnalysis(llvm::Function& function, LaneModel model)
    : model_(model),
      loops_(function),
      divergence_(function, model, loops_),
      likely_(divergence_, model.geometry) {}

std::optional<int64_t> LaneAnalysis::LaneStride(const Instruction& access) const {
  return likely_.Of(PointerOf(access));
}

std::optional<int64_t> LaneAnalysis::LoopStride(const Instruction& access) {
  const llvm::SCEVAddRecExpr* walk = loops_.WalkOf(access);
  return walk ? llvm::cast<llvm::SCEVConstant>(walk->getOperand(1))->getAPInt().trySExtValue()
              : std::nullopt;
}

BlockStrides::Stride LaneAnalysis::BlockStride(const Instruction& access, unsigned axis) const {
  if (!model_.is_block_index) return {};
  std::optional<BlockStrides>& strides = block_strides_.at(axis);
  if (!strides) {
    strides.emplace(*access.getFunction(),
                    [&](const Instruction& each) { return model_.is_block_index(each, axis); });
  }
  return strides->Of(PointerOf(access));
}

}  // namespace tripod
