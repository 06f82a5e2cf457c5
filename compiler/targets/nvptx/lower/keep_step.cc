// Lets lanes hand values to each other through shared memory with no barrier.

#include "compiler/targets/nvptx/lower/keep_step.h"

#include <llvm/ADT/SetVector.h>
#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/CFG.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/IntrinsicsNVPTX.h>
#include <llvm/IR/Module.h>

#include "compiler/analysis/address.h"
#include "compiler/analysis/effects.h"
#include "compiler/analysis/spaces.h"
#include "compiler/ir/conventions.h"

namespace tripod::nvptx {
namespace {

using llvm::BasicBlock;
using llvm::Instruction;
using Instructions = llvm::SmallPtrSet<Instruction*, 16>;

template <typename Access>
bool IsShared(const Instruction& each) {
  return llvm::isa<Access>(each) && SpacesOf(PointerOf(each)).OnlyShared();
}

bool MayHandOver(const Instruction& store, const Instruction& load) {
  const llvm::Value* written = llvm::getUnderlyingObject(PointerOf(store), /*MaxLookup=*/0);
  const llvm::Value* read = llvm::getUnderlyingObject(PointerOf(load), /*MaxLookup=*/0);
  const bool is_own =
      PointerOf(store) == PointerOf(load) && !llvm::isa<llvm::Constant>(PointerOf(load));
  return !is_own && (written == read || !llvm::isa<llvm::GlobalVariable>(written) ||
                     !llvm::isa<llvm::GlobalVariable>(read));
}

// Calls `visit` for what may run after `start`, or before it, up to a barrier of the block.
template <bool kForward>
void Walk(llvm::ArrayRef<Instruction*> starts, llvm::function_ref<void(Instruction&)> visit) {
  Instructions seen;
  for (llvm::SmallVector<Instruction*> open(starts); !open.empty();) {
    Instruction* each = open.pop_back_val();
    if (!seen.insert(each).second) continue;
    if (llvm::isa<llvm::IntrinsicInst>(each) && (EffectsOf(*each) & effect::kBarrier) != 0)
      continue;
    visit(*each);
    if (Instruction* next = kForward ? each->getNextNode() : each->getPrevNode()) {
      open.push_back(next);
    } else if (kForward) {
      for (BasicBlock* to : llvm::successors(each)) open.push_back(&to->front());
    } else {
      for (BasicBlock* from : llvm::predecessors(each->getParent())) open.push_back(&from->back());
    }
  }
}

// The stores and loads that may hand a value over.
struct Handovers {
  explicit Handovers(llvm::Function& function) {
    for (Instruction& store : llvm::instructions(function)) {
      if (!IsShared<llvm::StoreInst>(store)) continue;
      Walk<true>(&store, [&](Instruction& load) {
        if (!IsShared<llvm::LoadInst>(load) || !MayHandOver(store, load)) return;
        stores.insert(&store);
        loads.insert(&load);
      });
    }
    Walk<true>(stores.getArrayRef(), [&](Instruction& each) { after_store.insert(&each); });
    Walk<false>(loads.getArrayRef(), [&](Instruction& each) { before_load.insert(&each); });
  }

  llvm::SetVector<Instruction*> stores;
  llvm::SetVector<Instruction*> loads;
  Instructions after_store;
  Instructions before_load;
};

// Only a function that votes has been prepared for tracking its lanes, which could hang any other.
// There ptxas is left to bring them together.
void InsertBarrier(Instruction& before, bool is_tracked) {
  llvm::IRBuilder<> builder(&before);
  llvm::CallInst* lanes = is_tracked
                              ? builder.CreateCall(before.getModule()->getFunction(kConvergedLanes))
                              : builder.CreateIntrinsic(llvm::Intrinsic::nvvm_activemask, {});
  builder.CreateIntrinsic(llvm::Intrinsic::nvvm_bar_warp_sync, {lanes});
}

}  // namespace

// Lanes wait before they part on the way to a load, since those that stored may take the other
// path.
void KeepStep(llvm::Function& function) {
  const Handovers handovers(function);
  if (handovers.loads.empty()) return;
  const bool is_tracked = llvm::is_contained(
      llvm::map_range(CallsTo(*function.getParent(), kConvergedLanes),
                      [](const llvm::CallBase* call) { return call->getFunction(); }),
      &function);
  for (BasicBlock& block : function) {
    // What forks has left its lanes in step.
    const BasicBlock* from = block.getSinglePredecessor();
    bool is_pending =
        handovers.after_store.contains(&block.front()) && (!from || from->getSingleSuccessor());
    for (Instruction& each : block) {
      const bool forks = each.isTerminator() && each.getNumSuccessors() > 1 &&
                         handovers.before_load.contains(&each);
      if (is_pending && (forks || handovers.loads.contains(&each))) InsertBarrier(each, is_tracked);
      const auto* call = llvm::dyn_cast<llvm::IntrinsicInst>(&each);
      if (handovers.loads.contains(&each) || (call && (EffectsOf(*call) & effect::kFence) != 0))
        is_pending = false;
      is_pending |= handovers.stores.contains(&each);
    }
  }
}

}  // namespace tripod::nvptx
