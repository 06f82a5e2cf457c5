// Leaves out those of the code generator's passes that go wrong.

#ifndef TRIPOD_COMPILER_TARGETS_AMDGPU_WORKAROUNDS_SKIP_FAULTY_PASSES_H_
#define TRIPOD_COMPILER_TARGETS_AMDGPU_WORKAROUNDS_SKIP_FAULTY_PASSES_H_

#include "compiler/ir/forward.h"

namespace tripod::amdgpu {

// They have no option for one target alone, so the module's context gets a gate.
void SkipFaultyPasses(llvm::Module& module);

}  // namespace tripod::amdgpu

#endif  // TRIPOD_COMPILER_TARGETS_AMDGPU_WORKAROUNDS_SKIP_FAULTY_PASSES_H_
