// Lets a kernel's launch overlap the end of the kernel before it.

#ifndef TRIPOD_COMPILER_TARGETS_NVPTX_OPTIMIZE_AWAIT_EARLIER_GRID_H_
#define TRIPOD_COMPILER_TARGETS_NVPTX_OPTIMIZE_AWAIT_EARLIER_GRID_H_

#include "compiler/ir/forward.h"

namespace tripod::nvptx {

// Starts each kernel with a wait for the grid before it in the stream, and marks the module with
// kAwaitsEarlierGrid, so that the runtime may ask for an early launch. It needs sm_90.
//
// The wait does not order loads from constant memory, nor those through the read-only path. So
// parameters lose that path, unless `ptxas` needs it to move a load above a store. A module that is
// left with loads of either kind stays as it was.
bool AwaitEarlierGrid(llvm::Module& module);

}  // namespace tripod::nvptx

#endif  // TRIPOD_COMPILER_TARGETS_NVPTX_OPTIMIZE_AWAIT_EARLIER_GRID_H_
