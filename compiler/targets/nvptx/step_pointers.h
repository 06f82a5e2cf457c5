// Reaches each array that a loop both reads and writes through one pointer.

#ifndef TRIPOD_COMPILER_TARGETS_NVPTX_STEP_POINTERS_H_
#define TRIPOD_COMPILER_TARGETS_NVPTX_STEP_POINTERS_H_

#include <llvm/Analysis/LoopInfo.h>
#include <llvm/Analysis/ScalarEvolution.h>

namespace tripod::nvptx {

// Once the loop is unrolled, its accesses are that pointer plus constants, so ptxas can tell them
// apart and overlap the rounds. Left to its index, the code generator often makes two pointers.
void StepPointers(llvm::Loop& loop, llvm::ScalarEvolution& evolution);

}  // namespace tripod::nvptx

#endif  // TRIPOD_COMPILER_TARGETS_NVPTX_STEP_POINTERS_H_
