// Turns a mask's bits into vectors, where blends take their masks in vector registers.

#ifndef TRIPOD_COMPILER_TARGETS_CPU_OPTIMIZE_UNPACK_MASKS_H_
#define TRIPOD_COMPILER_TARGETS_CPU_OPTIMIZE_UNPACK_MASKS_H_

#include "compiler/targets/cpu/lowering.h"

namespace tripod::cpu {

// Whether `value` casts booleans to an integer, or the other way.
bool Packs(const llvm::Value* value);
bool Unpacks(const llvm::Value* value);

// After all optimisation, which might undo it.
bool UnpackMasks(Lowering& lowering, llvm::Function& function);

}  // namespace tripod::cpu

#endif  // TRIPOD_COMPILER_TARGETS_CPU_OPTIMIZE_UNPACK_MASKS_H_
