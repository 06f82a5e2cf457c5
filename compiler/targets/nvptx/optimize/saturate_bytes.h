// Adds or subtracts four signed bytes with saturation within their word.

#ifndef TRIPOD_COMPILER_TARGETS_NVPTX_OPTIMIZE_SATURATE_BYTES_H_
#define TRIPOD_COMPILER_TARGETS_NVPTX_OPTIMIZE_SATURATE_BYTES_H_

#include "compiler/ir/forward.h"

namespace tripod::nvptx {

// LLVM would unpack them, which takes three times the instructions. Code for quantised numbers
// does this in its inner loops.
bool SaturateBytes(llvm::Function& function);

}  // namespace tripod::nvptx

#endif  // TRIPOD_COMPILER_TARGETS_NVPTX_OPTIMIZE_SATURATE_BYTES_H_
