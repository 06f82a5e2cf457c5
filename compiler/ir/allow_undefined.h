// Lets functions take and give values that were never set.

#ifndef TRIPOD_COMPILER_IR_ALLOW_UNDEFINED_H_
#define TRIPOD_COMPILER_IR_ALLOW_UNDEFINED_H_

#include "compiler/ir/forward.h"

namespace tripod {

// A thread past the end of an array often loads nothing, and still passes its variable to the calls
// that its warp or block makes together. Clang marks that as impossible, from which LLVM would
// conclude that every thread loads. Kernels' parameters and the results of declarations stay
// marked.
void AllowUndefined(llvm::Function& function);

}  // namespace tripod

#endif  // TRIPOD_COMPILER_IR_ALLOW_UNDEFINED_H_
