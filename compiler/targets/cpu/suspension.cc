// Decides where a warp gives way to the others of its block.

#include "compiler/targets/cpu/suspension.h"

#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Module.h>

#include "compiler/ir/conventions.h"
#include "compiler/ir/loop_analysis.h"
#include "compiler/targets/cpu/primitives.h"
#include "compiler/targets/cpu/retry_loops.h"

namespace tripod::cpu {
namespace {

using FunctionSet = llvm::SmallPtrSet<const llvm::Function*, 8>;

bool IsIndirectCall(const llvm::Instruction& instruction) {
  const auto* call = llvm::dyn_cast<llvm::CallBase>(&instruction);
  return call && call->isIndirectCall();
}

// Whether `instruction` may see the time, or what another warp has written since the last barrier.
bool Observes(const llvm::Instruction& instruction, const FunctionSet& observers) {
  if (const auto* call = llvm::dyn_cast<llvm::CallBase>(&instruction)) {
    return call->getIntrinsicID() == llvm::Intrinsic::readcyclecounter ||
           call->getIntrinsicID() == llvm::Intrinsic::readsteadycounter || call->isIndirectCall() ||
           observers.contains(call->getCalledFunction());
  }
  return (instruction.isVolatile() || instruction.isAtomic()) && !instruction.use_empty();
}

FunctionSet FindObservers(const llvm::Module& module) {
  FunctionSet observers;
  for (bool grew = true; grew;) {
    grew = false;
    for (const llvm::Function& function : module) {
      if (llvm::any_of(llvm::instructions(function),
                       [&](const auto& instruction) { return Observes(instruction, observers); })) {
        grew |= observers.insert(&function).second;
      }
    }
  }
  return observers;
}

void InsertYields(llvm::Function& function, const FunctionSet& observers) {
  LoopAnalysis analysis(function);
  llvm::ScalarEvolution& evolution = analysis.evolution;

  for (const llvm::Loop* loop : analysis.loops.getLoopsInPreorder()) {
    const bool observes = llvm::any_of(loop->blocks(), [&](const llvm::BasicBlock* block) {
      return llvm::any_of(*block, [&](const auto& each) { return Observes(each, observers); });
    });
    if (!observes || IsRetryLoop(*loop) || evolution.hasLoopInvariantBackedgeTakenCount(loop))
      continue;
    llvm::IRBuilder<> builder(loop->getLoopLatch()->getTerminator());
    builder.CreateCall(function.getParent()->getOrInsertFunction(kYield, builder.getVoidTy()));
  }
}

}  // namespace

Suspension InsertYields(llvm::Module& module) {
  const FunctionSet observers = FindObservers(module);
  bool calls_unknown_code = false;
  for (llvm::Function& function : module) {
    if (observers.contains(&function)) InsertYields(function, observers);
    calls_unknown_code |= llvm::any_of(llvm::instructions(function), IsIndirectCall);
  }
  const bool polls = calls_unknown_code || !CallsTo(module, kYield).empty();
  return {.suspends = polls || !CallsTo(module, kBarrier).empty() ||
                      !CallsTo(module, kCountingBarrier).empty(),
          .polls = polls};
}

void RemoveBarriers(llvm::Module& module) {
  for (llvm::CallBase* call : CallsTo(module, kBarrier)) call->eraseFromParent();
}

}  // namespace tripod::cpu
