// Finds the code in which a lane may hold a lock that others of its warp spin for.

#ifndef TRIPOD_COMPILER_TARGETS_NVPTX_LOWER_CRITICAL_SECTIONS_H_
#define TRIPOD_COMPILER_TARGETS_NVPTX_LOWER_CRITICAL_SECTIONS_H_

#include <llvm/ADT/DenseSet.h>

#include "compiler/registry/pipeline.h"

namespace tripod::nvptx {

// The blocks between the end of a spin loop and the write that would let another lane end it. Lanes
// must not wait for each other there. Splits blocks after those writes, and normalises.
//
// A loop that has no such write after it waits for another warp, as in a scan with look-back, and
// its lanes meet at its end.
llvm::DenseSet<const llvm::BasicBlock*> FindCriticalSections(Pipeline& pipeline,
                                                             llvm::Function& function);

}  // namespace tripod::nvptx

#endif  // TRIPOD_COMPILER_TARGETS_NVPTX_LOWER_CRITICAL_SECTIONS_H_
