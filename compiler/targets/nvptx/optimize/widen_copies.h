// Copies and fills long objects in words.

#ifndef TRIPOD_COMPILER_TARGETS_NVPTX_OPTIMIZE_WIDEN_COPIES_H_
#define TRIPOD_COMPILER_TARGETS_NVPTX_OPTIMIZE_WIDEN_COPIES_H_

#include "compiler/ir/forward.h"

namespace tripod::nvptx {

// From 128 bytes on, the code generator would make a loop over single bytes.
bool WidenCopies(llvm::Function& function);

}  // namespace tripod::nvptx

#endif  // TRIPOD_COMPILER_TARGETS_NVPTX_OPTIMIZE_WIDEN_COPIES_H_
