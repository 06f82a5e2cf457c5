// Keeps bfloat16 values as integers.

#ifndef TRIPOD_COMPILER_TARGETS_CPU_LOWER_BFLOAT_BITS_H_
#define TRIPOD_COMPILER_TARGETS_CPU_LOWER_BFLOAT_BITS_H_

#include "compiler/ir/forward.h"

namespace tripod::cpu {

// The code generator holds a bfloat16 as a float, and calls a run-time library merely to store one
// that it has selected. WidenNarrowFloats must have taken the arithmetic away.
void KeepBfloatsAsBits(llvm::Module& module);

}  // namespace tripod::cpu

#endif  // TRIPOD_COMPILER_TARGETS_CPU_LOWER_BFLOAT_BITS_H_
