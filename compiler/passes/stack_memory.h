// Brings code that was compiled for a flat stack to amdgcn's private address space.

#ifndef TRIPOD_COMPILER_PASSES_STACK_MEMORY_H_
#define TRIPOD_COMPILER_PASSES_STACK_MEMORY_H_

#include "compiler/ir/forward.h"

namespace tripod {

// A function that takes a structure by value copies it itself. SPIR's kernels are left alone.
void CopyByValueArguments(llvm::Module& module);

// Moves each alloca to the address space that the module's data layout gives.
void MoveAllocasToStack(llvm::Module& module);

}  // namespace tripod

#endif  // TRIPOD_COMPILER_PASSES_STACK_MEMORY_H_
