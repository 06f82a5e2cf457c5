// Decides where a warp gives way to the others of its block.

#ifndef TRIPOD_COMPILER_TARGETS_CPU_SUSPENSION_H_
#define TRIPOD_COMPILER_TARGETS_CPU_SUSPENSION_H_

#include "compiler/ir/forward.h"

namespace tripod::cpu {

struct Suspension {
  bool suspends = false;  // Warps must be coroutines.
  bool polls = false;     // A warp may wait for another, of any block, through memory.
};

// Adds a yield to each loop that may poll memory: one that reads a clock, or volatile or atomic
// memory, and whose trip count is not known on entry. Loops are in simplified form.
Suspension InsertYields(llvm::Module& module);

// For blocks of one warp, where a barrier has nothing to wait for.
void RemoveBarriers(llvm::Module& module);

}  // namespace tripod::cpu

#endif  // TRIPOD_COMPILER_TARGETS_CPU_SUSPENSION_H_
