// Lowers a unit for an AMD GPU.

#ifndef TRIPOD_COMPILER_TARGETS_AMDGPU_LOWER_H_
#define TRIPOD_COMPILER_TARGETS_AMDGPU_LOWER_H_

#include <string>

#include "compiler/bundle/unit.h"
#include "compiler/ir/context.h"

namespace tripod::amdgpu {

// Returns a code object. The unit's target is valid.
Result<std::string> Lower(Context& context, llvm::Module& module, const Unit& unit);

}  // namespace tripod::amdgpu

#endif  // TRIPOD_COMPILER_TARGETS_AMDGPU_LOWER_H_
