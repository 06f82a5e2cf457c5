// Leaves saturating conversions to the hardware's instruction.

#ifndef TRIPOD_COMPILER_TARGETS_NVPTX_OPTIMIZE_CONVERT_DIRECTLY_H_
#define TRIPOD_COMPILER_TARGETS_NVPTX_OPTIMIZE_CONVERT_DIRECTLY_H_

#include "compiler/ir/forward.h"

namespace tripod::nvptx {

// It rounds and saturates at once, where the code generator would compare with both limits.
bool ConvertDirectly(llvm::Function& function);

}  // namespace tripod::nvptx

#endif  // TRIPOD_COMPILER_TARGETS_NVPTX_OPTIMIZE_CONVERT_DIRECTLY_H_
