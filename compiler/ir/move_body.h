// Gives a function another type.

#ifndef TRIPOD_COMPILER_IR_MOVE_BODY_H_
#define TRIPOD_COMPILER_IR_MOVE_BODY_H_

#include "compiler/ir/forward.h"

namespace tripod {

// Returns a function of `type` that has taken the name, attributes and body of `old`. The body
// still uses the old arguments, and callers the old function.
llvm::Function* MoveBody(llvm::Function& old, llvm::FunctionType* type);

}  // namespace tripod

#endif  // TRIPOD_COMPILER_IR_MOVE_BODY_H_
