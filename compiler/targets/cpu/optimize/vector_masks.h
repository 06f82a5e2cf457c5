// Keeps a loop's masks in vectors, where blends take their masks in vector registers.

#ifndef TRIPOD_COMPILER_TARGETS_CPU_OPTIMIZE_VECTOR_MASKS_H_
#define TRIPOD_COMPILER_TARGETS_CPU_OPTIMIZE_VECTOR_MASKS_H_

#include "compiler/targets/cpu/lowering.h"

namespace tripod::cpu {

// After all optimisation, since LLVM would narrow the vectors again.
bool KeepMasksInVectors(Lowering& lowering, llvm::Function& function);

}  // namespace tripod::cpu

#endif  // TRIPOD_COMPILER_TARGETS_CPU_OPTIMIZE_VECTOR_MASKS_H_
