// Keeps the address spaces of pointers inferable after unrolling.

#ifndef TRIPOD_COMPILER_TARGETS_NVPTX_FILL_POINTER_PHIS_H_
#define TRIPOD_COMPILER_TARGETS_NVPTX_FILL_POINTER_PHIS_H_

#include "compiler/ir/forward.h"

namespace tripod::nvptx {

// Unrolling leaves phis with poison for the path that skips the loop, and LLVM takes those for
// generic pointers. The poison becomes the argument or variable that the other paths point into.
void FillPointerPhis(llvm::Function& function);

}  // namespace tripod::nvptx

#endif  // TRIPOD_COMPILER_TARGETS_NVPTX_FILL_POINTER_PHIS_H_
