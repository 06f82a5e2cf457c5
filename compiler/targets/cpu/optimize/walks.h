// Loops in which each thread walks along memory of its own, such as its row of a matrix.

#ifndef TRIPOD_COMPILER_TARGETS_CPU_OPTIMIZE_WALKS_H_
#define TRIPOD_COMPILER_TARGETS_CPU_OPTIMIZE_WALKS_H_

#include "compiler/targets/cpu/lowering.h"

namespace tripod::cpu {

// Unrolls the loops that only read, so that the reads of several iterations can be grouped.
// The control flow must be normalised, and stays so.
bool UnrollWalks(Lowering& lowering, llvm::Function& function);

}  // namespace tripod::cpu

#endif  // TRIPOD_COMPILER_TARGETS_CPU_OPTIMIZE_WALKS_H_
