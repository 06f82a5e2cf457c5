// Adds a warp's floats up before they go to one cell.

#include "compiler/targets/nvptx/combine_atomics.h"

#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Module.h>
#include <llvm/Transforms/Utils/BasicBlockUtils.h>

#include "compiler/ir/block_order.h"
#include "compiler/ir/conventions.h"
#include "compiler/ir/pipeline.h"
#include "compiler/targets/nvptx/lane_pattern.h"

namespace tripod::nvptx {
namespace {

using llvm::AtomicRMWInst;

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
      builder.getInt1Ty(), builder.getPtrTy(), builder.getPtrTy(), builder.getInt1Ty());
  llvm::Value* adds = builder.CreateCall(
      combine, {builder.CreateAddrSpaceCast(atomic.getPointerOperand(), builder.getPtrTy()), sum,
                builder.getInt1(same_cell)});
  atomic.setOperand(1, builder.CreateLoad(atomic.getType(), sum));
  atomic.moveBefore(
      llvm::SplitBlockAndInsertIfThen(adds, &atomic, /*Unreachable=*/false)->getIterator());
}

}  // namespace

bool CombineAtomics(llvm::Module& module) {
  bool changed = false;
  for (llvm::Function& function : module) {
    if (Candidates(function).empty()) continue;
    RunPasses(function, kNormalizeControlFlow);
    const LanePatterns patterns(function, BlockOrder(function).loops());
    for (AtomicRMWInst* atomic : Candidates(function)) {
      const llvm::Value* cell = atomic->getPointerOperand();
      const LanePattern pattern = patterns.Of(cell);
      // Shared memory is so quick that looking for lanes with one cell would slow the others down.
      const bool is_shared =
          llvm::getUnderlyingObject(cell)->getType()->getPointerAddressSpace() == kSharedSpace;
      if (pattern == LanePattern::kStepping || (is_shared && pattern != LanePattern::kUniform))
        continue;
      Combine(*atomic, pattern == LanePattern::kUniform);
      changed = true;
    }
  }
  return changed;
}

}  // namespace tripod::nvptx
