// Keeps ptxas from unrolling loops that it would count wrongly.

#ifndef TRIPOD_COMPILER_TARGETS_NVPTX_WORKAROUNDS_KEEP_ROLLED_H_
#define TRIPOD_COMPILER_TARGETS_NVPTX_WORKAROUNDS_KEEP_ROLLED_H_

#include "compiler/ir/forward.h"

namespace tripod::nvptx {

// LLVM ends some loops by an unsigned comparison with a number such as 2^32 - 3, which the counter
// wraps around to. ptxas 13.0 takes the number for negative, and its unrolled loop steps over it.
void KeepRolled(llvm::Function& function);

}  // namespace tripod::nvptx

#endif  // TRIPOD_COMPILER_TARGETS_NVPTX_WORKAROUNDS_KEEP_ROLLED_H_
