// Recognises loops in which a thread waits for another.

#include "compiler/analysis/spin_loops.h"

#include <llvm/IR/PatternMatch.h>

#include "compiler/analysis/retry_loops.h"

namespace tripod {
bool IsAttempt(const llvm::Instruction& write) {
  using llvm::AtomicRMWInst;
  if (write.use_empty() || !llvm::isa<AtomicRMWInst, llvm::AtomicCmpXchgInst>(write)) return false;
  const auto* update = llvm::dyn_cast<AtomicRMWInst>(&write);
  return !update ||
         llvm::is_contained({AtomicRMWInst::Xchg, AtomicRMWInst::Or, AtomicRMWInst::And},
                            update->getOperation()) ||
         llvm::PatternMatch::match(update->getValOperand(), llvm::PatternMatch::m_Zero());
}

bool MayWait(const llvm::Loop& loop, Effects effects, LoopAnalysis& analysis) {
  return (effects & effect::kPolls) != 0 && !IsRetryLoop(loop) &&
         !analysis.evolution.hasLoopInvariantBackedgeTakenCount(&loop);
}

bool IsSpinLoop(const llvm::Loop& loop, LoopAnalysis& analysis) {
  Effects all = 0;
  for (const llvm::BasicBlock* block : loop.blocks()) {
    for (const llvm::Instruction& instruction : *block) {
      const Effects effects = EffectsOf(instruction);
      if ((effects & effect::kWrites) != 0 && !IsAttempt(instruction)) return false;
      all |= effects;
    }
  }
  return (all & effect::kAtomic) != 0 && (all & effect::kBarrier) == 0 &&
         MayWait(loop, all, analysis);
}

}  // namespace tripod
