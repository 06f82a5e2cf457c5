// The steps that bring clang's OpenCL C to the form of HIP's device code.

#ifndef TRIPOD_COMPILER_OPENCL_PASSES_H_
#define TRIPOD_COMPILER_OPENCL_PASSES_H_

#include "compiler/ir/forward.h"
#include "support/result.h"

namespace tripod::opencl {

// Makes pointers generic, and samplers their bits.
void MakeGeneric(llvm::Module& module);

// Rewrites each printf in C's terms, a vector's conversion becoming one for each element.
Status ExpandPrintf(llvm::Module& module);

// The portable image is amdgcn's.
void SetPortableTarget(llvm::Module& module);

}  // namespace tripod::opencl

#endif  // TRIPOD_COMPILER_OPENCL_PASSES_H_
