// Decides where a warp gives way to the others of its block.

#ifndef TRIPOD_COMPILER_TARGETS_CPU_LOWER_SUSPENSION_H_
#define TRIPOD_COMPILER_TARGETS_CPU_LOWER_SUSPENSION_H_

#include "compiler/ir/forward.h"

namespace tripod::cpu {

struct Suspension {
  bool suspends = false;  // Warps must be coroutines.
  bool polls = false;     // A warp may wait for another, of any block, through memory.
};

// Adds a yield to each loop that may wait for another thread. That of a spin loop is given the
// number of its iterations so far, and any other 0. Loops are in simplified form.
void InsertYields(llvm::Module& module);

Suspension SuspensionOf(const llvm::Module& module);

}  // namespace tripod::cpu

#endif  // TRIPOD_COMPILER_TARGETS_CPU_LOWER_SUSPENSION_H_
