// Undoes LLVM's narrowing of a division whose operands are small.

#ifndef TRIPOD_COMPILER_TARGETS_NVPTX_OPTIMIZE_WIDEN_DIVISIONS_H_
#define TRIPOD_COMPILER_TARGETS_NVPTX_OPTIMIZE_WIDEN_DIVISIONS_H_

#include "compiler/ir/forward.h"

namespace tripod::nvptx {

// The hardware has no narrow registers, so it must mask each narrow result. This computes unsigned
// quotients and remainders of 8 or 16 bits in 32, and so the sums and products that follow from
// them.
bool WidenDivisions(llvm::Function& function);

}  // namespace tripod::nvptx

#endif  // TRIPOD_COMPILER_TARGETS_NVPTX_OPTIMIZE_WIDEN_DIVISIONS_H_
