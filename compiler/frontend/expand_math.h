// Brings clang's math builtins into the forms that the device library has.

#ifndef TRIPOD_COMPILER_FRONTEND_EXPAND_MATH_H_
#define TRIPOD_COMPILER_FRONTEND_EXPAND_MATH_H_

#include "compiler/ir/forward.h"

namespace tripod {

// Afterwards, a math function that no instruction computes has one float or double as its result.
void ExpandMath(llvm::Function& function);

}  // namespace tripod

#endif  // TRIPOD_COMPILER_FRONTEND_EXPAND_MATH_H_
