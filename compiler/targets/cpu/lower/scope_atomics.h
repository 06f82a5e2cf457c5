// Finds the atomics that need no lock on the CPU.

#ifndef TRIPOD_COMPILER_TARGETS_CPU_LOWER_SCOPE_ATOMICS_H_
#define TRIPOD_COMPILER_TARGETS_CPU_LOWER_SCOPE_ATOMICS_H_

#include "compiler/ir/forward.h"

namespace tripod::cpu {

// One thread runs a whole block, so an update of shared memory gets the scope of a single thread.
// Every other gets the system's: on a GPU, even one of block scope is atomic among blocks.
void ScopeAtomics(llvm::Module& module);

}  // namespace tripod::cpu

#endif  // TRIPOD_COMPILER_TARGETS_CPU_LOWER_SCOPE_ATOMICS_H_
