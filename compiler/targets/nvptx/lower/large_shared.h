// Static shared memory beyond the 48 KiB that PTX allows.

#ifndef TRIPOD_COMPILER_TARGETS_NVPTX_LOWER_LARGE_SHARED_H_
#define TRIPOD_COMPILER_TARGETS_NVPTX_LOWER_LARGE_SHARED_H_

#include "compiler/ir/forward.h"

namespace tripod::nvptx {

// Before the kernels lose their processors. On AMD's, a read just past the end of shared memory is
// harmless, and libraries have such reads. So kernels that were written for one get room for them.
void MarkForPadding(llvm::Module& module);

// Moves the variables of such a kernel to the end of its dynamic shared memory, and tells the
// runtime in a comment. Those that a callee uses stay where they are.
void MoveLargeShared(llvm::Module& module);

}  // namespace tripod::nvptx

#endif  // TRIPOD_COMPILER_TARGETS_NVPTX_LOWER_LARGE_SHARED_H_
