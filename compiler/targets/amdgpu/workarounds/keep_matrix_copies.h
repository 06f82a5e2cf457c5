// Keeps the code generator from folding copies between register files into MFMA instructions.

#ifndef TRIPOD_COMPILER_TARGETS_AMDGPU_WORKAROUNDS_KEEP_MATRIX_COPIES_H_
#define TRIPOD_COMPILER_TARGETS_AMDGPU_WORKAROUNDS_KEEP_MATRIX_COPIES_H_

#include "compiler/ir/forward.h"

namespace tripod::amdgpu {

// LLVM 21's pass for that crashes on kernels that run short of registers, such as ggml's attention.
// It has no option, so the module's context gets a gate.
void KeepMatrixCopies(llvm::Module& module);

}  // namespace tripod::amdgpu

#endif  // TRIPOD_COMPILER_TARGETS_AMDGPU_WORKAROUNDS_KEEP_MATRIX_COPIES_H_
