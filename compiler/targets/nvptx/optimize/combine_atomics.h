// Adds a warp's floats up before they go to one cell.

#ifndef TRIPOD_COMPILER_TARGETS_NVPTX_OPTIMIZE_COMBINE_ATOMICS_H_
#define TRIPOD_COMPILER_TARGETS_NVPTX_OPTIMIZE_COMBINE_ATOMICS_H_

#include "compiler/registry/pipeline.h"

namespace tripod::nvptx {

// The hardware adds floats to one cell a lane at a time. Where nothing uses the result, this puts
// a call of the target's library before the atomic, which leaves it to one lane for each cell.
// Lanes whose values are so large that their sum might overflow keep to themselves.
bool CombineAtomics(Pipeline& pipeline, llvm::Function& function);

}  // namespace tripod::nvptx

#endif  // TRIPOD_COMPILER_TARGETS_NVPTX_OPTIMIZE_COMBINE_ATOMICS_H_
