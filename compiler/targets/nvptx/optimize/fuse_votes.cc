// Makes one instruction of a ballot and its comparison with zero, and of a block's several votes
// on which lanes are active.

#include "compiler/targets/nvptx/optimize/fuse_votes.h"

#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/IntrinsicsNVPTX.h>
#include <llvm/IR/Module.h>
#include <llvm/IR/PatternMatch.h>

#include "compiler/ir/conventions.h"

namespace tripod::nvptx {
namespace {

// AMD's moves between lanes each ask. Only in a call can lanes leave within a block.
bool ShareActiveLanes(llvm::BasicBlock& block) {
  namespace pm = llvm::PatternMatch;
  bool shared = false;
  llvm::Instruction* first = nullptr;
  for (llvm::Instruction& each : llvm::make_early_inc_range(block)) {
    if (CallsDeviceFunction(each)) first = nullptr;
    llvm::Value* lanes = nullptr;
    if (!pm::match(&each, pm::m_Intrinsic<llvm::Intrinsic::nvvm_vote_ballot_sync>(
                              pm::m_Value(lanes), pm::m_One())))
      continue;
    const auto* asked = llvm::dyn_cast<llvm::CallBase>(lanes);
    if (!asked || asked->getCalledOperand()->getName() != kConvergedLanes ||
        asked->getParent() != &block)
      continue;
    if (!first) {
      first = &each;
      continue;
    }
    each.replaceAllUsesWith(first);
    each.eraseFromParent();
    shared = true;
  }
  return shared;
}

}  // namespace

bool FuseVotes(llvm::Module& module) {
  bool fused = false;
  for (llvm::Function& function : module) {
    for (llvm::BasicBlock& block : function) fused |= ShareActiveLanes(block);
  }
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
