// Rewrites operations into the forms that the vectoriser handles best.

#ifndef TRIPOD_COMPILER_TARGETS_CPU_LOWER_SIMPLIFY_OPERATIONS_H_
#define TRIPOD_COMPILER_TARGETS_CPU_LOWER_SIMPLIFY_OPERATIONS_H_

#include "compiler/ir/forward.h"

namespace tripod::cpu {

// Turns memcpy, memmove and memset into loads and stores, and idioms back into the arithmetic they
// stand for. Erases hints that hold for one thread but not for a warp, such as lifetimes.
void SimplifyOperations(llvm::Function& function);

}  // namespace tripod::cpu

#endif  // TRIPOD_COMPILER_TARGETS_CPU_LOWER_SIMPLIFY_OPERATIONS_H_
