// Unrolls loops that hold warp operations or barriers.

#include "compiler/targets/nvptx/optimize/unroll_uniform_loops.h"

#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Instructions.h>
#include <llvm/IR/Module.h>
#include <llvm/Transforms/Utils/LoopUtils.h>

#include "compiler/analysis/lane_analysis.h"
#include "compiler/ir/llvm_passes.h"

namespace tripod::nvptx {
namespace {

bool IsConvergent(const llvm::Instruction& instruction) {
  const auto* call = llvm::dyn_cast<llvm::CallBase>(&instruction);
  return call && call->isConvergent();
}

bool IsCandidate(const llvm::Loop& loop, const Divergence& divergence) {
  const llvm::BasicBlock* exiting = loop.getExitingBlock();
  const auto* branch =
      exiting ? llvm::dyn_cast<llvm::BranchInst>(exiting->getTerminator()) : nullptr;
  return loop.isInnermost() && branch && divergence.Of(branch->getCondition()).IsUniform() &&
         llvm::any_of(loop.blocks(), [](const llvm::BasicBlock* block) {
           return llvm::any_of(*block, IsConvergent);
         });
}

// Rules out every loop of `function` but the candidates, and returns whether there is one.
bool ChooseLoops(Pipeline& pipeline, llvm::Function& function) {
  pipeline.Normalize(function);
  const Divergence& divergence = pipeline.Lanes(function).divergence();
  bool found = false;
  for (llvm::Loop* loop : divergence.order().loops().getLoopsInPreorder()) {
    if (IsCandidate(*loop, divergence)) {
      found = true;
    } else {
      llvm::addStringMetadataToLoop(loop, "llvm.loop.disable_nonforced", 1);
    }
  }
  return found;
}

}  // namespace

bool UnrollUniformLoops(Pipeline& pipeline, llvm::Function& function) {
  if (llvm::none_of(llvm::instructions(function), IsConvergent) || !ChooseLoops(pipeline, function))
    return false;
  pipeline.Forget(function);
  const unsigned before = function.getInstructionCount();
  std::vector<llvm::Function*> callees;
  for (llvm::Instruction& instruction : llvm::instructions(function)) {
    if (!IsConvergent(instruction)) continue;
    auto& call = llvm::cast<llvm::CallBase>(instruction);
    call.setNotConvergent();
    if (call.isConvergent()) callees.emplace_back(call.getCalledFunction())->setNotConvergent();
  }
  RunPasses(function, "loop-unroll<O3;no-peeling>,instsimplify", pipeline.machine());
  for (llvm::Function* callee : callees) callee->setConvergent();
  for (llvm::Instruction& instruction : llvm::instructions(function)) {
    auto* call = llvm::dyn_cast<llvm::CallBase>(&instruction);
    if (call && !call->getCalledFunction()) call->setConvergent();
  }
  return function.getInstructionCount() > before;
}

}  // namespace tripod::nvptx
