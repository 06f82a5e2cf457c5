// Ends a thread as soon as it has nothing left to do.

#ifndef TRIPOD_COMPILER_TARGETS_NVPTX_LOWER_EARLY_EXITS_H_
#define TRIPOD_COMPILER_TARGETS_NVPTX_LOWER_EARLY_EXITS_H_

#include "compiler/ir/forward.h"

namespace tripod::nvptx {

// A barrier waits for the threads that have not exited. A lane on its way to the kernel's end must
// therefore not wait for its warp, as it would at each join on that way. This marks the edges after
// which a thread does nothing, and leaves the control flow as it is.
void MarkEarlyExits(llvm::Function& kernel);

// The same before optimisation, which may hide what the flags of a `return` say. First inlines
// what InlineWaits has marked.
void MarkReturns(llvm::Module& module);

// Once the lanes are tracked: returns at each mark.
void TakeEarlyExits(llvm::Module& module);

}  // namespace tripod::nvptx

#endif  // TRIPOD_COMPILER_TARGETS_NVPTX_LOWER_EARLY_EXITS_H_
