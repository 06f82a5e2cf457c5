// Keeps the time to compile a warp's code in proportion to its length.

#ifndef TRIPOD_COMPILER_TARGETS_CPU_OPTIMIZE_CUT_LONG_FUNCTIONS_H_
#define TRIPOD_COMPILER_TARGETS_CPU_OPTIMIZE_CUT_LONG_FUNCTIONS_H_

#include "compiler/ir/forward.h"

namespace tripod::cpu {

// Several of LLVM's passes, and its register allocator, take quadratic time in a function's blocks.
// This moves parts of a very long function into functions of their own, but cuts no short loop.
bool CutLongFunction(llvm::Function& function);

}  // namespace tripod::cpu

#endif  // TRIPOD_COMPILER_TARGETS_CPU_OPTIMIZE_CUT_LONG_FUNCTIONS_H_
