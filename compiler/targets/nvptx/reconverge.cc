// Votes and shuffles on NVIDIA GPUs, where lanes that have parted need not meet again.

#include "compiler/targets/nvptx/reconverge.h"

#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicsNVPTX.h>
#include <llvm/IR/Module.h>

#include "compiler/ir/block_order.h"
#include "compiler/ir/conventions.h"
#include "compiler/ir/pipeline.h"
#include "compiler/targets/nvptx/lane_pattern.h"

namespace tripod::nvptx {
namespace {

using llvm::BasicBlock;
using llvm::CallBase;
using llvm::IRBuilder;
using llvm::Value;

// The lanes that run each block together, as seen by one of them.
class Masks {
 public:
  explicit Masks(llvm::Function& function)
      : order_(function), patterns_(function, order_.loops()) {}

  // False if lanes come to `block`, or to one that it depends on, from paths or iterations that
  // know nothing of each other. Structured control flow has no such block.
  bool CanTrack(BasicBlock* block) {
    if (block->isEntryBlock() || !checked_.insert(block).second) return true;
    if (BasicBlock* same = order_.EquivalentTo(block)) return CanTrack(same);
    if (!order_.loops().isLoopHeader(block) && !SoleSource(block)) return false;
    return llvm::all_of(llvm::predecessors(block),
                        [&](BasicBlock* from) { return CanTrack(from); });
  }

  Value* Of(BasicBlock* block) {
    if (Value* known = masks_.lookup(block)) return known;
    Value* mask = Compute(block);
    return masks_[block] = mask;
  }

 private:
  BasicBlock* SoleSource(BasicBlock* block) const {
    BasicBlock* from = block->getUniquePredecessor();
    return from && order_.loops().getLoopFor(from) == order_.loops().getLoopFor(block) ? from
                                                                                       : nullptr;
  }

  Value* Compute(BasicBlock* block) {
    IRBuilder<> builder(block, block->getFirstInsertionPt());
    // The `.sync` instructions do not wait for lanes that have exited or never existed.
    if (block->isEntryBlock() && IsKernel(*block->getParent())) return builder.getInt32(~0U);
    if (BasicBlock* same = order_.EquivalentTo(block)) return Of(same);
    if (BasicBlock* from = SoleSource(block)) return OfEdge(from, block);
    if (!order_.loops().isLoopHeader(block)) {
      // A function's entry, just before which its callers have converged.
      return builder.CreateIntrinsic(llvm::Intrinsic::nvvm_activemask, {});
    }
    builder.SetInsertPoint(block->begin());
    llvm::PHINode* looping = builder.CreatePHI(builder.getInt32Ty(), 2);
    masks_[block] = looping;
    for (BasicBlock* from : llvm::predecessors(block))
      looping->addIncoming(OfEdge(from, block), from);
    return looping;
  }

  Value* OfEdge(BasicBlock* from, const BasicBlock* to) {
    Value* mask = Of(from);
    if (from->getUniqueSuccessor()) return mask;
    auto* branch = llvm::cast<llvm::BranchInst>(from->getTerminator());
    if (patterns_.Of(branch->getCondition()) == LanePattern::kUniform) return mask;
    IRBuilder<> builder(branch);
    Value*& taken = ballots_[from];
    if (!taken) {
      taken = builder.CreateIntrinsic(llvm::Intrinsic::nvvm_vote_ballot_sync,
                                      {mask, branch->getCondition()});
    }
    return to == branch->getSuccessor(0) ? taken : builder.CreateXor(mask, taken);
  }

  BlockOrder order_;
  LanePatterns patterns_;
  llvm::DenseSet<BasicBlock*> checked_;
  llvm::DenseMap<BasicBlock*, Value*> masks_;
  llvm::DenseMap<BasicBlock*, Value*> ballots_;
};

// Each warp operation of the target's library asks this for its lanes.
bool IsWarpOperation(const CallBase& call) {
  return call.getCalledOperand()->getName() == "__tripod_converged_lanes";
}

// The warp operations of `function` and, with `calls_too`, its calls of device functions.
std::vector<CallBase*> PlacesToConverge(llvm::Function& function, bool calls_too) {
  std::vector<CallBase*> places;
  for (llvm::Instruction& instruction : llvm::instructions(function)) {
    auto* call = llvm::dyn_cast<CallBase>(&instruction);
    if (!call || call->isInlineAsm()) continue;
    const bool calls_device = call->isIndirectCall() || !call->getCalledFunction() ||
                              !call->getCalledFunction()->isDeclaration();
    if (IsWarpOperation(*call) || (calls_too && calls_device)) places.push_back(call);
  }
  return places;
}

void Structurize(llvm::Function& function) {
  // The structuriser leaves alone what does not lead to the return.
  for (BasicBlock& block : function) {
    if (!llvm::isa<llvm::UnreachableInst>(block.getTerminator())) continue;
    block.getTerminator()->eraseFromParent();
    llvm::Type* type = function.getReturnType();
    IRBuilder<>(&block).CreateRet(type->isVoidTy() ? nullptr : llvm::PoisonValue::get(type));
  }
  RunPasses(function,
            std::format("mergereturn,unify-loop-exits,structurizecfg,{}", kNormalizeControlFlow));
}

void Lower(CallBase& call, Value* mask) {
  if (IsWarpOperation(call)) {
    call.replaceAllUsesWith(mask);
    call.eraseFromParent();
  } else {
    IRBuilder<>(&call).CreateIntrinsic(llvm::Intrinsic::nvvm_bar_warp_sync, {mask});
  }
}

// A ballot that is only compared with zero is one instruction.
void FuseVotes(llvm::Module& module) {
  for (CallBase* ballot : CallsTo(module, "llvm.nvvm.vote.ballot.sync")) {
    auto* compare =
        ballot->hasOneUse() ? llvm::dyn_cast<llvm::ICmpInst>(ballot->user_back()) : nullptr;
    if (!compare || !compare->isEquality() ||
        compare->getOperand(1) != llvm::Constant::getNullValue(ballot->getType()))
      continue;
    IRBuilder<> builder(ballot);
    Value* any = builder.CreateIntrinsic(llvm::Intrinsic::nvvm_vote_any_sync,
                                         {ballot->getArgOperand(0), ballot->getArgOperand(1)});
    compare->replaceAllUsesWith(compare->isTrueWhenEqual() ? builder.CreateNot(any) : any);
    compare->eraseFromParent();
    ballot->eraseFromParent();
  }
}

}  // namespace

void LowerWarpOperations(llvm::Module& module) {
  FuseVotes(module);
  const bool in_callees = llvm::any_of(module, [](llvm::Function& function) {
    return !IsKernel(function) && !PlacesToConverge(function, /*calls_too=*/false).empty();
  });
  for (llvm::Function& function : module) {
    if (PlacesToConverge(function, in_callees).empty()) continue;
    RunPasses(function, kNormalizeControlFlow);
    const std::vector<CallBase*> places = PlacesToConverge(function, in_callees);
    std::optional<Masks> masks(function);
    if (!llvm::all_of(places, [&](CallBase* call) { return masks->CanTrack(call->getParent()); })) {
      Structurize(function);
      masks.emplace(function);
    }
    for (CallBase* call : places) Lower(*call, masks->Of(call->getParent()));
    RunPasses(function, "instsimplify");
  }
}

}  // namespace tripod::nvptx
