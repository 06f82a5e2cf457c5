// Makes barriers and fences order the accesses through __restrict__ pointers too.

#ifndef TRIPOD_COMPILER_PASSES_FENCE_RESTRICT_H_
#define TRIPOD_COMPILER_PASSES_FENCE_RESTRICT_H_

#include "compiler/ir/forward.h"

namespace tripod {

// To LLVM, no call changes what a `noalias` parameter points to, unless the pointer has escaped.
// But other threads change it while this one waits. So in a function that may reach a fence, a
// kernel's pointers escape, and stay apart from each other. Any other function loses the promise,
// since its pointers may be to private arrays, which would then stay in memory.
void FenceRestrict(llvm::Module& module);

// After optimisation: removes the escapes, and with them the promise.
void DropEscapes(llvm::Module& module);

}  // namespace tripod

#endif  // TRIPOD_COMPILER_PASSES_FENCE_RESTRICT_H_
