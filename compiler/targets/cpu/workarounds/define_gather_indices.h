// Gives every lane of a gather's address a value.

#ifndef TRIPOD_COMPILER_TARGETS_CPU_WORKAROUNDS_DEFINE_GATHER_INDICES_H_
#define TRIPOD_COMPILER_TARGETS_CPU_WORKAROUNDS_DEFINE_GATHER_INDICES_H_

#include "compiler/ir/forward.h"

namespace tripod::cpu {

// LLVM leaves the addresses of lanes that it knows to be inactive undefined. If that covers a whole
// register, LLVM 21 may use that register for the result too, which x86 refuses as an illegal
// instruction.
void DefineGatherIndices(llvm::Function& function);

}  // namespace tripod::cpu

#endif  // TRIPOD_COMPILER_TARGETS_CPU_WORKAROUNDS_DEFINE_GATHER_INDICES_H_
