// Unrolls loops that hold warp operations or barriers.

#ifndef TRIPOD_COMPILER_TARGETS_NVPTX_UNROLL_UNIFORM_LOOPS_H_
#define TRIPOD_COMPILER_TARGETS_NVPTX_UNROLL_UNIFORM_LOOPS_H_

#include "compiler/ir/forward.h"

namespace tripod::nvptx {

// LLVM leaves such a loop alone unless it knows the trip count, since threads might part between
// the unrolled loop and its remainder. Where the count is uniform, they cannot.
void UnrollUniformLoops(llvm::Module& module, llvm::TargetMachine& machine);

}  // namespace tripod::nvptx

#endif  // TRIPOD_COMPILER_TARGETS_NVPTX_UNROLL_UNIFORM_LOOPS_H_
