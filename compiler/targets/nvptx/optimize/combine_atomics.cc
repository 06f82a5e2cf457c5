// Adds a warp's floats up before they go to one cell.

#include "compiler/targets/nvptx/optimize/combine_atomics.h"

#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Module.h>
#include <llvm/Transforms/Utils/BasicBlockUtils.h>

#include "compiler/analysis/lane_analysis.h"
#include "compiler/analysis/spaces.h"
#include "compiler/passes/guard_float_atomics.h"

namespace tripod::nvptx {
namespace {

using llvm::AtomicRMWInst;

constexpr unsigned kLanes = 32;

std::vector<AtomicRMWInst*> Candidates(llvm::Function& function) {
  std::vector<AtomicRMWInst*> found;
  for (llvm::Instruction& instruction : llvm::instructions(function)) {
    auto* atomic = llvm::dyn_cast<AtomicRMWInst>(&instruction);
    if (atomic && atomic->getOperation() == AtomicRMWInst::FAdd && atomic->use_empty() &&
        !atomic->isVolatile() && atomic->getOrdering() == llvm::AtomicOrdering::Monotonic &&
        (atomic->getType()->isFloatTy() || atomic->getType()->isDoubleTy())) {
      found.push_back(atomic);
    }
  }
  return found;
}

void Combine(AtomicRMWInst& atomic, bool same_cell) {
  llvm::IRBuilder<> builder(atomic.getContext());
  builder.SetInsertPointPastAllocas(atomic.getFunction());
  llvm::Value* sum = builder.CreateAlloca(atomic.getType());
  builder.SetInsertPoint(&atomic);
  builder.CreateStore(atomic.getValOperand(), sum);
  const llvm::FunctionCallee combine = atomic.getModule()->getOrInsertFunction(
      atomic.getType()->isFloatTy() ? "__tripod_combine_float" : "__tripod_combine_double",
      builder.getInt1Ty(), builder.getPtrTy(), builder.getPtrTy(), builder.getInt1Ty(),
      builder.getInt1Ty());
  llvm::Value* adds = builder.CreateCall(
      combine,
      {builder.CreateAddrSpaceCast(atomic.getPointerOperand(), builder.getPtrTy()), sum,
       builder.getInt1(same_cell), IsSafeToCombine(builder, atomic.getValOperand(), kLanes)});
  atomic.setOperand(1, builder.CreateLoad(atomic.getType(), sum));
  atomic.moveBefore(
      llvm::SplitBlockAndInsertIfThen(adds, &atomic, /*Unreachable=*/false)->getIterator());
}

}  // namespace

bool CombineAtomics(Pipeline& pipeline, llvm::Function& function) {
  if (Candidates(function).empty()) return false;
  pipeline.Normalize(function);
  const Divergence& divergence = pipeline.Lanes(function).divergence();
  const LikelyStrides strides(divergence, {.lanes = kLanes, .row_lanes = kLanes});
  std::vector<std::pair<AtomicRMWInst*, bool>> chosen;
  for (AtomicRMWInst* atomic : Candidates(function)) {
    const llvm::Value* cell = atomic->getPointerOperand();
    const Shape shape = divergence.Of(cell);
    // Shared memory is so quick that looking for lanes with one cell would slow the others down.
    const bool is_worth_looking =
        shape.varying && !SpacesOf(cell).OnlyShared() && strides.Of(cell).value_or(0) == 0;
    if (shape.IsUniform() || is_worth_looking) chosen.emplace_back(atomic, shape.IsUniform());
  }
  for (const auto [atomic, same_cell] : chosen) Combine(*atomic, same_cell);
  return !chosen.empty();
}

}  // namespace tripod::nvptx
