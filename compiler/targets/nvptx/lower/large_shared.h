// Static shared memory beyond the 48 KiB that PTX allows.

#ifndef TRIPOD_COMPILER_TARGETS_NVPTX_LOWER_LARGE_SHARED_H_
#define TRIPOD_COMPILER_TARGETS_NVPTX_LOWER_LARGE_SHARED_H_

#include "compiler/ir/forward.h"

namespace tripod::nvptx {

// Moves the variables of such a kernel to the end of its dynamic shared memory, and tells the
// runtime in a comment. Those that a callee uses stay where they are.
void MoveLargeShared(llvm::Module& module);

}  // namespace tripod::nvptx

#endif  // TRIPOD_COMPILER_TARGETS_NVPTX_LOWER_LARGE_SHARED_H_
