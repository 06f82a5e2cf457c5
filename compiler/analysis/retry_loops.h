// Recognises loops that make an atomic update out of compare-and-swap.

#ifndef TRIPOD_COMPILER_ANALYSIS_RETRY_LOOPS_H_
#define TRIPOD_COMPILER_ANALYSIS_RETRY_LOOPS_H_

#include <llvm/Analysis/LoopInfo.h>

namespace tripod {

// Whether `loop` repeats only after its swap has failed, and then expects the value that it saw.
// Unlike a lock's, such a loop waits for no other thread, so each lane may finish it alone.
bool IsRetryLoop(const llvm::Loop& loop);

}  // namespace tripod

#endif  // TRIPOD_COMPILER_ANALYSIS_RETRY_LOOPS_H_
