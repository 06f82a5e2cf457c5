// Makes a thread's code report the places where threads must meet: barriers and _sync functions.

#include "compiler/targets/cpu/observe/sync_points.h"

#include <llvm/ADT/DepthFirstIterator.h>
#include <llvm/ADT/MapVector.h>
#include <llvm/Analysis/LoopInfo.h>
#include <llvm/Analysis/PostDominators.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Module.h>

#include "compiler/ir/conventions.h"
#include "compiler/targets/cpu/lower/primitives.h"
#include "compiler/targets/cpu/observe/sites.h"

namespace tripod::cpu {
namespace {

using llvm::BasicBlock;
using llvm::Instruction;

// What other checks have added is none.
bool IsWork(const Instruction& instruction) {
  const auto* call = llvm::dyn_cast<llvm::CallBase>(&instruction);
  return instruction.mayHaveSideEffects() && !instruction.isLifetimeStartOrEnd() &&
         !IsUnchecked(instruction) && !(call && call->getCalledOperand()->getName() == kObserve);
}

class Joins {
 public:
  explicit Joins(llvm::Function& function)
      : dominators_(function), post_dominators_(function), loops_(dominators_) {
    for (BasicBlock& block : function) {
      // After any other function, its caller goes on.
      if (IsKernel(function) && llvm::none_of(block, IsWork)) continue;
      working_.insert(&block);
      for (const BasicBlock* earlier : llvm::inverse_depth_first_ext(&block, before_work_))
        std::ignore = earlier;
    }
  }

  // Null if every thread that gets there has been to the sync point exactly once.
  [[nodiscard]] BasicBlock* Of(const BasicBlock* sync_point) const {
    const llvm::Loop* loop = loops_.getLoopFor(sync_point);
    BasicBlock* join = nullptr;
    for (const llvm::DomTreeNode* node = post_dominators_.getNode(sync_point)->getIDom();
         node && before_work_.contains(node->getBlock()); node = node->getIDom()) {
      if (!loop || !loop->getOutermostLoop()->contains(node->getBlock())) join = node->getBlock();
    }
    return join && (loop || !dominators_.dominates(sync_point, join)) ? join : nullptr;
  }

  // The first blocks with work on each path from `join`. A thread that only passes the join on its
  // way out, as through the clean-up of a scope, has returned.
  [[nodiscard]] llvm::SmallVector<BasicBlock*> WorkFrom(BasicBlock* join) const {
    llvm::SmallVector<BasicBlock*> found;
    for (auto each = llvm::df_begin(join); each != llvm::df_end(join);) {
      if (!working_.contains(*each)) {
        ++each;
        continue;
      }
      found.push_back(*each);
      each.skipChildren();
    }
    return found;
  }

 private:
  llvm::DominatorTree dominators_;
  llvm::PostDominatorTree post_dominators_;
  llvm::LoopInfo loops_;
  llvm::SmallPtrSet<const BasicBlock*, 32> working_;
  llvm::df_iterator_default_set<BasicBlock*> before_work_;
};

void ObserveSyncPoints(llvm::Function& function, unsigned& barriers) {
  const Joins joins(function);
  llvm::MapVector<BasicBlock*, uint64_t> followed;
  for (Instruction& instruction : llvm::make_early_inc_range(llvm::instructions(function))) {
    const auto* call = llvm::dyn_cast<llvm::CallBase>(&instruction);
    if (!call) continue;
    const llvm::StringRef name = call->getCalledOperand()->getName();
    const bool is_barrier = IsBarrier(instruction);
    if (!is_barrier && name != kNamedLanes && !CallsDeviceFunction(instruction)) continue;

    const uint64_t bit = is_barrier ? uint64_t{1} << (barriers++ % 64) : 0;
    if (BasicBlock* join = joins.Of(call->getParent())) {
      for (BasicBlock* work : joins.WorkFrom(join)) followed[work] |= bit;
    }
    llvm::IRBuilder<> builder(&instruction);
    if (is_barrier) EmitObservation(builder, {.kind = Site::kBarrier, .bits = bit}, nullptr);
    if (name != kNamedLanes) continue;
    EmitObservation(builder, {.kind = Site::kNamedLanes}, call->getArgOperand(0));
    instruction.eraseFromParent();
  }
  for (const auto& [join, bits] : followed) {
    llvm::IRBuilder<> builder(join, join->getFirstInsertionPt());
    EmitObservation(builder, {.kind = Site::kJoin, .bits = bits}, nullptr);
  }
}

}  // namespace

bool IsBarrier(const Instruction& instruction) {
  const auto* call = llvm::dyn_cast<llvm::CallBase>(&instruction);
  const llvm::StringRef name = call ? call->getCalledOperand()->getName() : "";
  return name == kBarrier || name == kCountingBarrier;
}

void KeepNamedLanes(llvm::Module& module) {
  llvm::IRBuilder<> builder(module.getContext());
  for (llvm::Function* function : llvm::to_vector(llvm::make_pointer_range(module))) {
    if (!function->getName().contains(kLanesThatMeet)) continue;
    llvm::FunctionCallee marker =
        module.getOrInsertFunction(kNamedLanes, builder.getVoidTy(), builder.getInt64Ty());
    auto* declaration = llvm::cast<llvm::Function>(marker.getCallee());
    declaration->setConvergent();
    declaration->setDoesNotThrow();
    declaration->setOnlyAccessesInaccessibleMemory();
    for (BasicBlock& block : *function) {
      if (!llvm::isa<llvm::ReturnInst>(block.getTerminator())) continue;
      builder.SetInsertPoint(block.getTerminator());
      builder.CreateCall(marker, block.getTerminator()->getOperand(0));
    }
  }
}

void ObserveSyncPoints(llvm::Module& module) {
  unsigned barriers = 0;
  for (llvm::Function* function : llvm::to_vector(llvm::make_pointer_range(module))) {
    if (!function->isDeclaration()) ObserveSyncPoints(*function, barriers);
  }
}

}  // namespace tripod::cpu
