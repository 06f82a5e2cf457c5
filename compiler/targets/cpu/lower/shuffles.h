// Shuffles whose lanes have different sources. They stay calls until the warp's code is optimised,
// since many sources, such as `(threadIdx.x + 1) % 32`, become constants only then.

#ifndef TRIPOD_COMPILER_TARGETS_CPU_LOWER_SHUFFLES_H_
#define TRIPOD_COMPILER_TARGETS_CPU_LOWER_SHUFFLES_H_

#include "compiler/targets/cpu/lowering.h"

namespace tripod::cpu {

// Each lane gets the word of its source, modulo the number of lanes, or zero if that is not active.
llvm::Value* CallShuffle(llvm::IRBuilderBase& builder, llvm::Value* words, llvm::Value* sources,
                         llvm::Value* active);

void ExpandShuffles(Lowering& lowering, llvm::Function& function);

}  // namespace tripod::cpu

#endif  // TRIPOD_COMPILER_TARGETS_CPU_LOWER_SHUFFLES_H_
