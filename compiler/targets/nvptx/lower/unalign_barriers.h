// Barriers that only some lanes of a warp come to.

#ifndef TRIPOD_COMPILER_TARGETS_NVPTX_LOWER_UNALIGN_BARRIERS_H_
#define TRIPOD_COMPILER_TARGETS_NVPTX_LOWER_UNALIGN_BARRIERS_H_

#include "compiler/ir/forward.h"
#include "compiler/registry/pipeline.h"

namespace tripod::nvptx {

// `bar.sync` promises that the whole warp runs it at once, and ptxas then lets a part of the warp
// stand for all. Where other lanes may still be on their way to the end, this uses `barrier.sync`,
// which waits for each thread.
void UnalignBarriers(Pipeline& pipeline, llvm::Function& function);

}  // namespace tripod::nvptx

#endif  // TRIPOD_COMPILER_TARGETS_NVPTX_LOWER_UNALIGN_BARRIERS_H_
