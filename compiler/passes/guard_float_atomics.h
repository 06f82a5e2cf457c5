// Keeps the hardware's atomic addition of floats to the values that it adds as IEEE does.

#ifndef TRIPOD_COMPILER_PASSES_GUARD_FLOAT_ATOMICS_H_
#define TRIPOD_COMPILER_PASSES_GUARD_FLOAT_ATOMICS_H_

#include "compiler/ir/forward.h"

namespace tripod {

// NVIDIA's instruction for global memory flushes subnormal operands and results. That cannot show
// if the addend is at least 2^-101: a subnormal cell is then lost in the rounding, and a sum is
// zero or normal. Smaller addends take a compare-and-exchange. Functions that flush anyway are
// left.
void KeepSubnormalsInAtomics(llvm::Function& function);

// AMD's code generator adds a wave's values up first, and that sum must not overflow. Addends that
// are not IsSafeToCombine take a compare-and-exchange, unless the atomic is an unsafe one.
void KeepHugeAddendsApart(llvm::Function& function);

// Whether `count` values like `addend` add up to so little that no finite cell overflows.
llvm::Value* IsSafeToCombine(llvm::IRBuilderBase& builder, llvm::Value* addend, unsigned count);

}  // namespace tripod

#endif  // TRIPOD_COMPILER_PASSES_GUARD_FLOAT_ATOMICS_H_
