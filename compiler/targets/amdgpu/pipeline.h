// Lowers a unit of a portable image for an AMD GPU, to a code object.

#ifndef TRIPOD_COMPILER_TARGETS_AMDGPU_PIPELINE_H_
#define TRIPOD_COMPILER_TARGETS_AMDGPU_PIPELINE_H_

#include "compiler/targets/lowering.h"

namespace tripod::amdgpu {

PassList Passes();

std::unique_ptr<Lowering> CreateLowering(Context& context, llvm::Module& module, const Unit& unit);

}  // namespace tripod::amdgpu

#endif  // TRIPOD_COMPILER_TARGETS_AMDGPU_PIPELINE_H_
