// Brings the places where threads wait for each other into their kernels.

#ifndef TRIPOD_COMPILER_TARGETS_NVPTX_LOWER_INLINE_WAITS_H_
#define TRIPOD_COMPILER_TARGETS_NVPTX_LOWER_INLINE_WAITS_H_

#include "compiler/ir/forward.h"

namespace tripod::nvptx {

// Tracked lanes wait for each other where they meet. They must not if one holds a lock, or has
// returned while the others are at a barrier, and only the whole kernel shows either.
//
// So in a module with warp functions, this marks for inlining all that leads to a barrier and, if a
// loop polls, to an atomic. A call through a pointer first compares it with those functions.
void InlineWaits(llvm::Module& module);

}  // namespace tripod::nvptx

#endif  // TRIPOD_COMPILER_TARGETS_NVPTX_LOWER_INLINE_WAITS_H_
