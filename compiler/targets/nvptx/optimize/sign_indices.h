// Widens signed sums with their sign, even where they are known not to be negative.

#ifndef TRIPOD_COMPILER_TARGETS_NVPTX_OPTIMIZE_SIGN_INDICES_H_
#define TRIPOD_COMPILER_TARGETS_NVPTX_OPTIMIZE_SIGN_INDICES_H_

#include "compiler/ir/forward.h"

namespace tripod::nvptx {

// LLVM prefers to widen those with zeros, but its code generator then cannot move the constant of
// a[i - 1] into the access. Each gets an address of its own, and ptxas cannot tell them apart.
bool SignIndices(llvm::Function& function);

}  // namespace tripod::nvptx

#endif  // TRIPOD_COMPILER_TARGETS_NVPTX_OPTIMIZE_SIGN_INDICES_H_
