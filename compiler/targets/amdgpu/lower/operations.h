// The operations whose instructions on AMD GPUs do less than HIP promises.

#ifndef TRIPOD_COMPILER_TARGETS_AMDGPU_LOWER_OPERATIONS_H_
#define TRIPOD_COMPILER_TARGETS_AMDGPU_LOWER_OPERATIONS_H_

#include "compiler/ir/forward.h"
#include "formats/amd_target.h"

namespace tripod::amdgpu {

// Clang tells the code generator that no atomic reaches the host's memory or a peer's, where some
// instructions do nothing. Pinned and managed memory are the host's, so this takes that back,
// except from unsafeAtomicAdd and the float atomics of code that was built with
// -munsafe-fp-atomics.
void AllowAtomicsAnywhere(llvm::Module& module);

// The code generator threads jumps too, so each mark of reconvergence becomes a barrier of the
// wave, which is no instruction.
void KeepReconvergence(llvm::Module& module);

// The cycle counter of gfx11 has 20 bits. This puts a multiple of the steady clock in its place.
void WidenCycleCounter(llvm::Module& module, const AmdProcessor& processor);

}  // namespace tripod::amdgpu

#endif  // TRIPOD_COMPILER_TARGETS_AMDGPU_LOWER_OPERATIONS_H_
