// Reaches each array that a loop both reads and writes through one pointer.

#ifndef TRIPOD_COMPILER_TARGETS_NVPTX_OPTIMIZE_STEP_POINTERS_H_
#define TRIPOD_COMPILER_TARGETS_NVPTX_OPTIMIZE_STEP_POINTERS_H_

#include <llvm/Analysis/LoopInfo.h>
#include <llvm/Analysis/ScalarEvolution.h>

#include "compiler/analysis/loop_analysis.h"
#include "compiler/registry/pipeline.h"

namespace tripod::nvptx {

// Once the loop is unrolled, its accesses are that pointer plus constants, so ptxas can tell them
// apart and overlap the iterations. Left to its index, the code generator often makes two pointers.
void StepPointers(Pipeline& pipeline, llvm::Loop& loop, LoopAnalysis& analysis);

}  // namespace tripod::nvptx

#endif  // TRIPOD_COMPILER_TARGETS_NVPTX_OPTIMIZE_STEP_POINTERS_H_
