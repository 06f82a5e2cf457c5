// Recognises loops in which a thread waits for another.

#ifndef TRIPOD_COMPILER_ANALYSIS_SPIN_LOOPS_H_
#define TRIPOD_COMPILER_ANALYSIS_SPIN_LOOPS_H_

#include "compiler/analysis/effects.h"
#include "compiler/analysis/loop_analysis.h"

namespace tripod {

// Whether `write` may be an attempt at a lock, which leaves the cell as it was if it fails.
bool IsAttempt(const llvm::Instruction& write);

// Whether the end of `loop` may depend on another thread or on the time: it polls, its trip count
// is not known on entry, and it is no retry loop. `effects` are those of its blocks.
bool MayWait(const llvm::Loop& loop, Effects effects, LoopAnalysis& analysis);

// Whether waiting is all that it does, so that it never ends unless another thread writes.
bool IsSpinLoop(const llvm::Loop& loop, LoopAnalysis& analysis);

}  // namespace tripod

#endif  // TRIPOD_COMPILER_ANALYSIS_SPIN_LOOPS_H_
