// LLVM 21's PTX back end aborts on a vector of two bytes, or of four or more floats, that crosses a
// call. This passes such vectors as integers.

#ifndef TRIPOD_COMPILER_TARGETS_NVPTX_WORKAROUNDS_PASS_VECTORS_AS_BITS_H_
#define TRIPOD_COMPILER_TARGETS_NVPTX_WORKAROUNDS_PASS_VECTORS_AS_BITS_H_

#include "compiler/ir/forward.h"

namespace tripod::nvptx {

void PassVectorsAsBits(llvm::Module& module);

}  // namespace tripod::nvptx

#endif  // TRIPOD_COMPILER_TARGETS_NVPTX_WORKAROUNDS_PASS_VECTORS_AS_BITS_H_
