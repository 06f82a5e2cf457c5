// Integers of more than 64 bits, where LLVM would call a library that a kernel lacks.

#ifndef TRIPOD_COMPILER_PASSES_EXPAND_WIDE_INTEGERS_H_
#define TRIPOD_COMPILER_PASSES_EXPAND_WIDE_INTEGERS_H_

#include "compiler/ir/forward.h"

namespace tripod {

// Their divisions, and their conversions to and from floats, become calls of the common library.
void ExpandWideIntegers(llvm::Function& function);

}  // namespace tripod

#endif  // TRIPOD_COMPILER_PASSES_EXPAND_WIDE_INTEGERS_H_
