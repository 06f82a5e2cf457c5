// Unrolls loops that hold warp operations or barriers.

#ifndef TRIPOD_COMPILER_TARGETS_NVPTX_OPTIMIZE_UNROLL_UNIFORM_LOOPS_H_
#define TRIPOD_COMPILER_TARGETS_NVPTX_OPTIMIZE_UNROLL_UNIFORM_LOOPS_H_

#include "compiler/registry/pipeline.h"

namespace tripod::nvptx {

// LLVM leaves such a loop alone unless it knows the trip count, since threads might part between
// the unrolled loop and its remainder. Where the count is uniform, they cannot.
bool UnrollUniformLoops(Pipeline& pipeline, llvm::Function& function);

}  // namespace tripod::nvptx

#endif  // TRIPOD_COMPILER_TARGETS_NVPTX_OPTIMIZE_UNROLL_UNIFORM_LOOPS_H_
