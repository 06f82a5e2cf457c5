// Combines conditions as wide as their comparisons give them, where blends take masks that wide.

#ifndef TRIPOD_COMPILER_TARGETS_CPU_OPTIMIZE_WIDEN_BOOLEANS_H_
#define TRIPOD_COMPILER_TARGETS_CPU_OPTIMIZE_WIDEN_BOOLEANS_H_

#include "compiler/targets/cpu/lowering.h"

namespace tripod::cpu {

// After all optimisation, which would undo it.
bool WidenBooleans(Lowering& lowering, llvm::Function& function);

}  // namespace tripod::cpu

#endif  // TRIPOD_COMPILER_TARGETS_CPU_OPTIMIZE_WIDEN_BOOLEANS_H_
