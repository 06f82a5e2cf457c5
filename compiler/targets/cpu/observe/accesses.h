// Makes a thread's code report its accesses to memory.

#ifndef TRIPOD_COMPILER_TARGETS_CPU_OBSERVE_ACCESSES_H_
#define TRIPOD_COMPILER_TARGETS_CPU_OBSERVE_ACCESSES_H_

#include "compiler/ir/forward.h"

namespace tripod::cpu {

// Before optimisation: forbids loads that the source does not make, which could seem to race.
void ForbidSpeculation(llvm::Module& module);

// Moves each read of a fixed shared cell into the one branch that uses its value, so that it does
// not race in the threads that drop it. In rocPRIM's scans all warps read a total that one uses.
void SinkSharedReads(llvm::Function& function);

// An access to a variable is checked against its size in place. Others are reported unless they
// are known to be valid, and moved from the hidden region to the real one. Calls, fences and the
// heap are reported too.
// With `all`, so is each access to global memory.
void ObserveAccesses(llvm::Module& module, bool all);

}  // namespace tripod::cpu

#endif  // TRIPOD_COMPILER_TARGETS_CPU_OBSERVE_ACCESSES_H_
