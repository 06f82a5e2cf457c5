// Gives inline assembly whole registers for 16-bit operands.

#ifndef TRIPOD_COMPILER_TARGETS_AMDGPU_WORKAROUNDS_WHOLE_REGISTERS_H_
#define TRIPOD_COMPILER_TARGETS_AMDGPU_WORKAROUNDS_WHOLE_REGISTERS_H_

#include "compiler/ir/forward.h"

namespace tripod::amdgpu {

// On gfx1100, LLVM 21 names half a register for a short, which rocPRIM's stores do not take. So a
// module with inline assembly does without the halves. Others keep them, since they save
// instructions.
void UseWholeRegisters(llvm::Module& module);

}  // namespace tripod::amdgpu

#endif  // TRIPOD_COMPILER_TARGETS_AMDGPU_WORKAROUNDS_WHOLE_REGISTERS_H_
