// Keeps the places where lanes meet through the optimiser.

#ifndef TRIPOD_COMPILER_PASSES_MARK_RECONVERGENCE_H_
#define TRIPOD_COMPILER_PASSES_MARK_RECONVERGENCE_H_

#include "compiler/analysis/effects.h"
#include "compiler/ir/forward.h"

namespace tripod {

// In the source, code before a `break`, a `return` or `done = true` belongs to its iteration. To
// LLVM it lies outside the loop, or may be moved there. In each loop whose lanes interact, this
// leads such code back through the loop's end, and puts calls of kReconverge where jumps could be
// threaded past it. More calls keep the paths around a barrier from being merged.
//
// Lanes interact by warp functions and, if they run `in_step`, also by barriers and locks. Beside
// warp functions, barriers always count. Blocks must still lie in the order of the source.
void MarkReconvergence(llvm::Module& module, bool in_step);

// Once nothing threads jumps any more.
void DropReconvergenceMarks(llvm::Module& module);

}  // namespace tripod

#endif  // TRIPOD_COMPILER_PASSES_MARK_RECONVERGENCE_H_
