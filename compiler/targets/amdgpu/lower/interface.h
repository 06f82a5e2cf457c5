// How kernels and variables look to ROCR's loader.

#ifndef TRIPOD_COMPILER_TARGETS_AMDGPU_LOWER_INTERFACE_H_
#define TRIPOD_COMPILER_TARGETS_AMDGPU_LOWER_INTERFACE_H_

#include "compiler/ir/forward.h"
#include "formats/amd_target.h"

namespace tripod::amdgpu {

// Exports the kernels and the variables that the host may name, gives the libraries' variables
// their address spaces, and sets the code object's version: 6 for a generic processor, else 5.
void AdaptInterface(llvm::Module& module, const AmdProcessor& processor);

}  // namespace tripod::amdgpu

#endif  // TRIPOD_COMPILER_TARGETS_AMDGPU_LOWER_INTERFACE_H_
