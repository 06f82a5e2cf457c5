// Keeps two back edges of a nest of loops from meeting in one block of the PTX.

#ifndef TRIPOD_COMPILER_TARGETS_NVPTX_WORKAROUNDS_PART_BACK_EDGES_H_
#define TRIPOD_COMPILER_TARGETS_NVPTX_WORKAROUNDS_PART_BACK_EDGES_H_

#include "compiler/ir/forward.h"

namespace tripod::nvptx {

// Given such a nest, ptxas 13.0 can overlook one edge and wait for the whole warp within the loop,
// which hangs. LLVM's form of loops has a block in between, but that is dropped if it is empty. So
// it gets a `pmevent`, which only a profiler can see.
void PartBackEdges(llvm::Function& function);

}  // namespace tripod::nvptx

#endif  // TRIPOD_COMPILER_TARGETS_NVPTX_WORKAROUNDS_PART_BACK_EDGES_H_
