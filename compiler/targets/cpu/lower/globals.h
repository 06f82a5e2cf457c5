// Variables and function pointers on the CPU, where each kernel is a library of its own.

#ifndef TRIPOD_COMPILER_TARGETS_CPU_LOWER_GLOBALS_H_
#define TRIPOD_COMPILER_TARGETS_CPU_LOWER_GLOBALS_H_

#include <cstdint>

#include "compiler/ir/forward.h"

namespace tripod::cpu {

// In a kernel's unit, before optimisation: leaves the group's state to the group's unit, but keeps
// constants and function bodies in view, for folding and inlining.
void BorrowState(llvm::Module& module);

// After optimisation: reads the address of what is still borrowed from the table of imports.
void ImportState(llvm::Module& module);

// In a group's unit: makes its state visible to the runtime, and writable.
void ExportState(llvm::Module& module);

// Moves __shared__ variables to the Block's shared memory, from `reserved` on. Returns the size of
// its static part.
uint64_t LowerSharedMemory(llvm::Module& module, uint64_t reserved);

}  // namespace tripod::cpu

#endif  // TRIPOD_COMPILER_TARGETS_CPU_LOWER_GLOBALS_H_
