// Unrolls loops that hold warp operations or barriers.

#include "compiler/targets/nvptx/unroll_uniform_loops.h"

#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Instructions.h>
#include <llvm/IR/Module.h>
#include <llvm/Transforms/Utils/LoopUtils.h>

#include "compiler/ir/block_order.h"
#include "compiler/ir/pipeline.h"
#include "compiler/targets/nvptx/lane_pattern.h"

namespace tripod::nvptx {
namespace {

bool IsConvergent(const llvm::Instruction& instruction) {
  const auto* call = llvm::dyn_cast<llvm::CallBase>(&instruction);
  return call && call->isConvergent();
}

bool IsCandidate(const llvm::Loop& loop, const LanePatterns& patterns) {
  const llvm::BasicBlock* exiting = loop.getExitingBlock();
  const auto* branch =
      exiting ? llvm::dyn_cast<llvm::BranchInst>(exiting->getTerminator()) : nullptr;
  return loop.isInnermost() && branch &&
         patterns.Of(branch->getCondition()) == LanePattern::kUniform &&
         llvm::any_of(loop.blocks(), [](const llvm::BasicBlock* block) {
           return llvm::any_of(*block, IsConvergent);
         });
}

// Rules out every loop of `function` but the candidates, and returns whether there is one.
bool ChooseLoops(llvm::Function& function) {
  RunPasses(function, kNormalizeControlFlow);
  BlockOrder order(function);
  const LanePatterns patterns(function, order.loops());
  bool found = false;
  for (llvm::Loop* loop : order.loops().getLoopsInPreorder()) {
    if (IsCandidate(*loop, patterns)) {
      found = true;
    } else {
      llvm::addStringMetadataToLoop(loop, "llvm.loop.disable_nonforced", 1);
    }
  }
  return found;
}

}  // namespace

void UnrollUniformLoops(llvm::Module& module, llvm::TargetMachine& machine) {
  for (llvm::Function& function : module) {
    if (llvm::none_of(llvm::instructions(function), IsConvergent) || !ChooseLoops(function))
      continue;
    std::vector<llvm::Function*> callees;
    for (llvm::Instruction& instruction : llvm::instructions(function)) {
      if (!IsConvergent(instruction)) continue;
      auto& call = llvm::cast<llvm::CallBase>(instruction);
      call.setNotConvergent();
      if (call.isConvergent()) callees.emplace_back(call.getCalledFunction())->setNotConvergent();
    }
    RunPasses(function, "loop-unroll<O3;no-peeling>,instsimplify", &machine);
    for (llvm::Function* callee : callees) callee->setConvergent();
    for (llvm::Instruction& instruction : llvm::instructions(function)) {
      auto* call = llvm::dyn_cast<llvm::CallBase>(&instruction);
      if (call && !call->getCalledFunction()) call->setConvergent();
    }
  }
}

}  // namespace tripod::nvptx
