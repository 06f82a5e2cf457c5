// Decides where a warp gives way to the others of its block.

#include "compiler/targets/cpu/lower/suspension.h"

#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Module.h>

#include "compiler/analysis/effects.h"
#include "compiler/analysis/spin_loops.h"
#include "compiler/ir/conventions.h"
#include "compiler/targets/cpu/lower/primitives.h"

namespace tripod::cpu {
namespace {

bool IsIndirectCall(const llvm::Instruction& instruction) {
  const auto* call = llvm::dyn_cast<llvm::CallBase>(&instruction);
  return call && call->isIndirectCall();
}

llvm::Value* CountIterations(llvm::IRBuilder<>& latch, const llvm::Loop& loop) {
  llvm::PHINode* before =
      llvm::IRBuilder<>(&loop.getHeader()->front()).CreatePHI(latch.getInt32Ty(), 2);
  llvm::Value* count = latch.CreateAdd(before, latch.getInt32(1));
  before->addIncoming(latch.getInt32(0), loop.getLoopPreheader());
  before->addIncoming(count, loop.getLoopLatch());
  return count;
}

void InsertYields(llvm::Function& function, const ModuleEffects& effects) {
  LoopAnalysis analysis(function);
  std::vector<std::pair<const llvm::Loop*, bool>> waiting;
  for (const llvm::Loop* loop : analysis.loops.getLoopsInPreorder()) {
    Effects all = 0;
    for (const llvm::BasicBlock* block : loop->blocks()) all |= effects.Of(*block);
    if (MayWait(*loop, all, analysis)) waiting.emplace_back(loop, IsSpinLoop(*loop, analysis));
  }
  for (const auto [loop, spins] : waiting) {
    llvm::IRBuilder<> builder(loop->getLoopLatch()->getTerminator());
    builder.CreateCall(function.getParent()->getOrInsertFunction(kYield, builder.getVoidTy(),
                                                                 builder.getInt32Ty()),
                       spins ? CountIterations(builder, *loop) : builder.getInt32(0));
  }
}

}  // namespace

void InsertYields(llvm::Module& module) {
  const ModuleEffects effects(module);
  for (llvm::Function& function : module) {
    if ((effects.Of(function) & effect::kPolls) != 0) InsertYields(function, effects);
  }
}

Suspension SuspensionOf(const llvm::Module& module) {
  const bool polls =
      !CallsTo(module, kYield).empty() || llvm::any_of(module, [](const llvm::Function& function) {
        return llvm::any_of(llvm::instructions(function), IsIndirectCall);
      });
  return {.suspends = polls || !CallsTo(module, kBarrier).empty() ||
                      !CallsTo(module, kCountingBarrier).empty(),
          .polls = polls};
}

}  // namespace tripod::cpu
