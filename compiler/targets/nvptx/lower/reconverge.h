// Votes and shuffles on NVIDIA GPUs, where lanes that have parted need not meet again.

#ifndef TRIPOD_COMPILER_TARGETS_NVPTX_LOWER_RECONVERGE_H_
#define TRIPOD_COMPILER_TARGETS_NVPTX_LOWER_RECONVERGE_H_

#include "compiler/registry/pipeline.h"

namespace tripod::nvptx {

// HIP's votes and shuffles act among all the lanes that take the same path. Each thread works that
// set out as it goes, by a ballot at each branch that matters, and names it in the `.sync`
// instruction, which waits for those lanes. Uniform branches, and code outside any, cost nothing.
// In a critical section, lanes wait only for those that have left the spin loop with them.
void LowerWarpOperations(Pipeline& pipeline);

}  // namespace tripod::nvptx

#endif  // TRIPOD_COMPILER_TARGETS_NVPTX_LOWER_RECONVERGE_H_
