// Makes one instruction of a ballot that is only compared with zero.

#include "compiler/targets/nvptx/optimize/fuse_votes.h"

#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/IntrinsicsNVPTX.h>

#include "compiler/ir/conventions.h"

namespace tripod::nvptx {

bool FuseVotes(llvm::Module& module) {
  bool fused = false;
  for (llvm::CallBase* ballot : CallsTo(module, "llvm.nvvm.vote.ballot.sync")) {
    auto* compare =
        ballot->hasOneUse() ? llvm::dyn_cast<llvm::ICmpInst>(ballot->user_back()) : nullptr;
    if (!compare || !compare->isEquality() ||
        compare->getOperand(1) != llvm::Constant::getNullValue(ballot->getType()))
      continue;
    llvm::IRBuilder<> builder(ballot);
    llvm::Value* any = builder.CreateIntrinsic(
        llvm::Intrinsic::nvvm_vote_any_sync, {ballot->getArgOperand(0), ballot->getArgOperand(1)});
    compare->replaceAllUsesWith(compare->isTrueWhenEqual() ? builder.CreateNot(any) : any);
    compare->eraseFromParent();
    ballot->eraseFromParent();
    fused = true;
  }
  return fused;
}

}  // namespace tripod::nvptx
