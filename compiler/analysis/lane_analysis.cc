// All that is known of a function's values across lanes, iterations and blocks.

#include "compiler/analysis/lane_analysis.h"

#include <llvm/Analysis/ScalarEvolutionExpressions.h>
#include <llvm/IR/IntrinsicInst.h>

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

uint64_t LaneAnalysis::BlockStride(const Instruction& access) const {
  constexpr int kDepth = 12;
  return model_.is_block_index ? StepPerBlock(PointerOf(access), kDepth) : 0;
}

// Modulo 2^64. Only sums, bounds and constant multiples of the block's index count.
uint64_t LaneAnalysis::StepPerBlock(const llvm::Value* value, int depth) const {
  const auto* instruction = llvm::dyn_cast<Instruction>(value);
  if (!instruction || depth == 0) return 0;
  if (model_.is_block_index(*instruction)) return 1;
  const auto of = [&](unsigned index) {
    return StepPerBlock(instruction->getOperand(index), depth - 1);
  };
  if (llvm::isa<llvm::GetElementPtrInst>(instruction)) {
    uint64_t step = of(0);
    for (const auto& [index, scale] : Address::OfStep(*instruction).terms)
      step += StepPerBlock(index, depth - 1) * scale.getZExtValue();
    return step;
  }
  if (instruction->isCast() || llvm::isa<llvm::FreezeInst>(instruction)) return of(0);
  if (llvm::isa<llvm::MinMaxIntrinsic>(instruction)) return std::max(of(0), of(1));
  if (llvm::isa<llvm::SelectInst>(instruction)) return std::max(of(1), of(2));
  if (!instruction->isBinaryOp()) return 0;
  const auto* constant = llvm::dyn_cast<llvm::ConstantInt>(instruction->getOperand(1));
  const uint64_t factor = constant ? constant->getLimitedValue() : 0;
  switch (instruction->getOpcode()) {
    case Instruction::Add:
    case Instruction::Or:
      return of(0) + of(1);
    case Instruction::Sub:
      return of(0) - of(1);
    case Instruction::Mul:
      return constant ? of(0) * factor : 0;
    case Instruction::Shl:
      return constant ? of(0) << (factor % 64) : 0;
    case Instruction::AShr:
      return constant ? of(0) >> (factor % 64) : 0;
    case Instruction::And:
      return constant ? of(0) & factor : 0;
    default:
      return 0;
  }
}

}  // namespace tripod
