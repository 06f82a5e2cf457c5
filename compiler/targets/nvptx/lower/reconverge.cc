// Votes and shuffles on NVIDIA GPUs, where lanes that have parted need not meet again.

#include "compiler/targets/nvptx/lower/reconverge.h"

#include <llvm/ADT/SmallVectorExtras.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicsNVPTX.h>
#include <llvm/IR/Module.h>

#include "compiler/analysis/effects.h"
#include "compiler/analysis/lane_analysis.h"
#include "compiler/analysis/spin_loops.h"
#include "compiler/ir/conventions.h"
#include "compiler/ir/llvm_passes.h"
#include "compiler/passes/mark_reconvergence.h"
#include "compiler/passes/order_before_waits.h"
#include "compiler/targets/nvptx/lower/critical_sections.h"
#include "compiler/targets/nvptx/lower/early_exits.h"
#include "compiler/targets/nvptx/lower/lanes_parameter.h"

namespace tripod::nvptx {
namespace {

using llvm::BasicBlock;
using llvm::CallBase;
using llvm::IRBuilder;
using llvm::Value;

// The lanes that run each block together, as seen by one of them.
class Masks {
 public:
  Masks(Pipeline& pipeline, llvm::Function& function)
      : critical_(FindCriticalSections(pipeline, function)),
        divergence_(pipeline.Lanes(function).divergence()),
        order_(divergence_.order()) {}

  // False if lanes come to `block`, or to one that it depends on, from paths or iterations that
  // know nothing of each other. Structured control flow has no such block.
  bool CanTrack(BasicBlock* block) {
    if (block->isEntryBlock() || !checked_.insert(block).second) return true;
    if (BasicBlock* same = EquivalentTo(block)) return CanTrack(same);
    if (!KeepsPathsApart(block) && !SoleSource(block)) return false;
    return llvm::all_of(llvm::predecessors(block),
                        [&](BasicBlock* from) { return CanTrack(from); });
  }

  Value* Of(BasicBlock* block) {
    if (Value* known = masks_.lookup(block)) return known;
    Value* mask = Compute(block);
    return masks_[block] = mask;
  }

  // Lanes meet only at their next vote. One that took a lock on the way there would wait, holding
  // it, for others that still spin for it in an earlier loop. So they meet before each attempt.
  void MeetBeforeAttempts(llvm::Function& function) const {
    for (llvm::Instruction& each : llvm::instructions(function)) {
      if (Value* mask = IsAttempt(each) ? masks_.lookup(each.getParent()) : nullptr)
        IRBuilder<>(&each).CreateIntrinsic(llvm::Intrinsic::nvvm_bar_warp_sync, {mask});
    }
  }

 private:
  // Lanes that have parted before a critical section meet only after it.
  BasicBlock* EquivalentTo(const BasicBlock* block) const {
    BasicBlock* nearest = order_.EquivalentTo(block);
    if (critical_.contains(block)) return critical_.contains(nearest) ? nearest : nullptr;
    BasicBlock* outside = nearest;
    while (outside && critical_.contains(outside)) outside = order_.EquivalentTo(outside);
    return outside ? outside : nearest;
  }

  // Whether each lane has the mask of the edge that it came by.
  bool KeepsPathsApart(const BasicBlock* block) const {
    return order_.loops().isLoopHeader(block) || critical_.contains(block);
  }

  BasicBlock* SoleSource(BasicBlock* block) const {
    BasicBlock* from = block->getUniquePredecessor();
    return from && order_.loops().getLoopFor(from) == order_.loops().getLoopFor(block) ? from
                                                                                       : nullptr;
  }

  Value* Compute(BasicBlock* block) {
    IRBuilder<> builder(block, block->getFirstInsertionPt());
    // The `.sync` instructions do not wait for lanes that have exited or never existed.
    if (block->isEntryBlock() && IsKernel(*block->getParent())) return builder.getInt32(~0U);
    if (block->isEntryBlock()) return std::prev(block->getParent()->arg_end());
    if (BasicBlock* same = EquivalentTo(block)) return Of(same);
    if (BasicBlock* from = SoleSource(block)) return OfEdge(from, block);
    // What the structuriser could not order has the lanes that happen to be there.
    if (!KeepsPathsApart(block))
      return builder.CreateIntrinsic(llvm::Intrinsic::nvvm_activemask, {});
    builder.SetInsertPoint(block->begin());
    llvm::PHINode* own = builder.CreatePHI(builder.getInt32Ty(), 2);
    masks_[block] = own;
    for (BasicBlock* from : llvm::predecessors(block)) own->addIncoming(OfEdge(from, block), from);
    return own;
  }

  Value* OfEdge(BasicBlock* from, const BasicBlock* to) {
    Value* mask = Of(from);
    if (from->getUniqueSuccessor()) return mask;
    auto* branch = llvm::cast<llvm::BranchInst>(from->getTerminator());
    if (divergence_.Of(branch->getCondition()).IsUniform()) return mask;
    IRBuilder<> builder(branch);
    Value*& taken = ballots_[from];
    if (!taken) {
      taken = builder.CreateIntrinsic(llvm::Intrinsic::nvvm_vote_ballot_sync,
                                      {mask, branch->getCondition()});
    }
    return to == branch->getSuccessor(0) ? taken : builder.CreateXor(mask, taken);
  }

  llvm::DenseSet<const BasicBlock*> critical_;
  const Divergence& divergence_;
  const BlockOrder& order_;
  llvm::DenseSet<BasicBlock*> checked_;
  llvm::DenseMap<BasicBlock*, Value*> masks_;
  llvm::DenseMap<BasicBlock*, Value*> ballots_;
};

// Each warp operation of the target's library asks this for its lanes.
bool IsWarpOperation(const CallBase& call) {
  return call.getCalledOperand()->getName() == kConvergedLanes;
}

bool HasWarpOperation(const llvm::Function& function) {
  return llvm::any_of(llvm::instructions(function), [](const llvm::Instruction& each) {
    return llvm::isa<CallBase>(each) && IsWarpOperation(llvm::cast<CallBase>(each));
  });
}

// The warp operations of `function`, and those of `calls` that it makes.
std::vector<CallBase*> PlacesToConverge(llvm::Function& function,
                                        const llvm::DenseSet<CallBase*>& calls) {
  std::vector<CallBase*> places;
  for (llvm::Instruction& instruction : llvm::instructions(function)) {
    auto* call = llvm::dyn_cast<CallBase>(&instruction);
    if (call && (IsWarpOperation(*call) || calls.contains(call))) places.push_back(call);
  }
  return places;
}

void Structurize(Pipeline& pipeline, llvm::Function& function, const ModuleEffects& effects) {
  // The structuriser leaves alone what does not lead to the return.
  for (BasicBlock& block : function) {
    if (!llvm::isa<llvm::UnreachableInst>(block.getTerminator())) continue;
    block.getTerminator()->eraseFromParent();
    llvm::Type* type = function.getReturnType();
    IRBuilder<>(&block).CreateRet(type->isVoidTy() ? nullptr : llvm::PoisonValue::get(type));
  }
  // It takes the paths one after another, and lanes wait for each other in between.
  OrderBeforeWaits(pipeline, function, effects);
  pipeline.Forget(function);
  RunPasses(function, "mergereturn,unify-loop-exits,structurizecfg");
  pipeline.Normalize(function);
}

void Lower(CallBase& call, Value* mask) {
  if (IsWarpOperation(call)) {
    call.replaceAllUsesWith(mask);
    call.eraseFromParent();
    return;
  }
  if (!call.getCalledFunction()) {
    IRBuilder<> builder(&call);
    mask = builder.CreateIntrinsic(
        llvm::Intrinsic::nvvm_match_any_sync_i64,
        {mask, builder.CreatePtrToInt(call.getCalledOperand(), builder.getInt64Ty())});
  }
  call.setArgOperand(call.getFunctionType()->getNumParams() - 1, mask);
}

void Track(Pipeline& pipeline, llvm::Function& function, llvm::ArrayRef<CallBase*> places,
           const ModuleEffects& effects) {
  if (IsKernel(function) && (effects.Of(function) & effect::kBarrier) != 0) {
    MarkEarlyExits(function);
    pipeline.Normalize(function);
  }
  std::optional<Masks> masks(std::in_place, pipeline, function);
  if (!llvm::all_of(places, [&](CallBase* call) { return masks->CanTrack(call->getParent()); })) {
    Structurize(pipeline, function, effects);
    masks.emplace(pipeline, function);
  }
  const auto found =
      llvm::map_to_vector(places, [&](CallBase* call) { return masks->Of(call->getParent()); });
  masks->MeetBeforeAttempts(function);
  pipeline.Forget(function);
  for (const auto [call, mask] : llvm::zip(places, found)) Lower(*call, mask);
  RunPasses(function, "instsimplify");
}

}  // namespace

void LowerWarpOperations(Pipeline& pipeline) {
  llvm::Module& module = pipeline.module();
  const bool in_callees = llvm::any_of(module, [](const llvm::Function& function) {
    return !IsKernel(function) && HasWarpOperation(function);
  });
  const auto calls = in_callees ? AddLanesParameters(module) : llvm::DenseSet<CallBase*>();
  const ModuleEffects effects(module);
  for (llvm::Function& function : module) {
    if (PlacesToConverge(function, calls).empty()) continue;
    pipeline.Normalize(function);
    Track(pipeline, function, PlacesToConverge(function, calls), effects);
  }
  TakeEarlyExits(module);
  DropReconvergenceMarks(module);
}

}  // namespace tripod::nvptx
