// Keeps signed comparisons of bytes right.

#ifndef TRIPOD_COMPILER_TARGETS_NVPTX_WORKAROUNDS_WIDEN_COMPARISONS_H_
#define TRIPOD_COMPILER_TARGETS_NVPTX_WORKAROUNDS_WIDEN_COMPARISONS_H_

#include "compiler/ir/forward.h"

namespace tripod::nvptx {

// LLVM 21 compares two bytes of a packed word without their signs, if the comparison has 16 bits or
// fewer. So signed comparisons of two such values get 32.
void WidenComparisons(llvm::Function& function);

}  // namespace tripod::nvptx

#endif  // TRIPOD_COMPILER_TARGETS_NVPTX_WORKAROUNDS_WIDEN_COMPARISONS_H_
