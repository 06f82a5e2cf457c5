// The steps that bring clang's OpenCL C to the form of HIP's device code.

#ifndef TRIPOD_COMPILER_OPENCL_PASSES_H_
#define TRIPOD_COMPILER_OPENCL_PASSES_H_

#include "compiler/ir/forward.h"
#include "support/result.h"

namespace tripod::opencl {

inline constexpr unsigned kConstantSpace = 4;

// A function copies the structures that it takes by value, since no target's calls do.
void CopyByValueArguments(llvm::Module& module);

// Makes pointers generic, and samplers their bits.
void MakeGeneric(llvm::Module& module);

// Rewrites each printf in C's terms, a vector's conversion becoming one for each element.
Status ExpandPrintf(llvm::Module& module);

// The portable image is amdgcn's, whose stack has an address space of its own.
void SetPortableTarget(llvm::Module& module);
void MoveAllocasToStack(llvm::Module& module);

}  // namespace tripod::opencl

#endif  // TRIPOD_COMPILER_OPENCL_PASSES_H_
