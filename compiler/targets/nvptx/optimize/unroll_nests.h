// Unrolls the loop nests that keep a private array in memory.

#ifndef TRIPOD_COMPILER_TARGETS_NVPTX_OPTIMIZE_UNROLL_NESTS_H_
#define TRIPOD_COMPILER_TARGETS_NVPTX_OPTIMIZE_UNROLL_NESTS_H_

#include "compiler/registry/pipeline.h"

namespace tripod::nvptx {

// LLVM unrolls from the inside out, and so leaves a nest whose inner bounds follow an outer
// counter, as in an elimination. This goes from the outside in, if that makes all of an array's
// indices constant, so that it moves into registers.
bool UnrollNests(Pipeline& pipeline, llvm::Function& function);

}  // namespace tripod::nvptx

#endif  // TRIPOD_COMPILER_TARGETS_NVPTX_OPTIMIZE_UNROLL_NESTS_H_
