// The checks that a thread's code makes by itself: of variables' bounds, and of alignment.

#ifndef TRIPOD_COMPILER_TARGETS_CPU_OBSERVE_BOUNDS_H_
#define TRIPOD_COMPILER_TARGETS_CPU_OBSERVE_BOUNDS_H_

#include <cstdint>

#include "compiler/ir/forward.h"

namespace tripod::cpu {

// Zero unless `root` is a variable of a known size.
uint64_t VariableBytes(const llvm::Value* root, const llvm::Instruction& user);

// Reports the accesses that leave their variable. The optimiser drops those that it can prove to
// leave a local one, so `only_local` checks must come before it, and again after inlining.
void ObserveOverruns(llvm::Function& function, bool only_local);

// Reports the accesses whose address lacks the alignment of their type. It must come before copies
// of structures are split.
void ObserveAlignment(llvm::Function& function);

}  // namespace tripod::cpu

#endif  // TRIPOD_COMPILER_TARGETS_CPU_OBSERVE_BOUNDS_H_
