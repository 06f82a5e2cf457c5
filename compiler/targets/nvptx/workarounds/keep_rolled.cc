// Keeps ptxas from unrolling loops that it would count wrongly.

#include "compiler/targets/nvptx/workarounds/keep_rolled.h"

#include <llvm/Analysis/LoopInfo.h>
#include <llvm/IR/Constants.h>
#include <llvm/IR/Dominators.h>
#include <llvm/IR/Instructions.h>

namespace tripod::nvptx {
namespace {

bool BranchesOnHugeBound(const llvm::BasicBlock* block) {
  const auto* branch = llvm::dyn_cast<llvm::BranchInst>(block->getTerminator());
  const auto* compare = branch && branch->isConditional()
                            ? llvm::dyn_cast<llvm::ICmpInst>(branch->getCondition())
                            : nullptr;
  if (!compare || !compare->isUnsigned()) return false;
  const auto* bound = llvm::dyn_cast<llvm::ConstantInt>(compare->getOperand(1));
  return bound && bound->isNegative();
}

}  // namespace

void KeepRolled(llvm::Function& function) {
  const llvm::LoopInfo loops{llvm::DominatorTree(function)};
  for (llvm::Loop* loop : loops.getLoopsInPreorder()) {
    llvm::SmallVector<llvm::BasicBlock*> exiting;
    loop->getExitingBlocks(exiting);
    if (llvm::any_of(exiting, BranchesOnHugeBound)) loop->setLoopAlreadyUnrolled();
  }
}

}  // namespace tripod::nvptx
