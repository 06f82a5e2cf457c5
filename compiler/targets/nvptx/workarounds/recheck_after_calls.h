// Makes ptxas test again whether a warp is whole, after a call that may have parted it.

#ifndef TRIPOD_COMPILER_TARGETS_NVPTX_WORKAROUNDS_RECHECK_AFTER_CALLS_H_
#define TRIPOD_COMPILER_TARGETS_NVPTX_WORKAROUNDS_RECHECK_AFTER_CALLS_H_

#include "compiler/ir/forward.h"

namespace tripod::nvptx {

// ptxas 13.0 tests once for all the barriers and votes of a block, even across a call. But lanes
// return one by one from a loop that polls. A loop that runs once ends the block, so what follows
// gets a test of its own.
void RecheckAfterCalls(llvm::Module& module);

}  // namespace tripod::nvptx

#endif  // TRIPOD_COMPILER_TARGETS_NVPTX_WORKAROUNDS_RECHECK_AFTER_CALLS_H_
