// Hands the lanes of a call to its callee.

#ifndef TRIPOD_COMPILER_TARGETS_NVPTX_LOWER_LANES_PARAMETER_H_
#define TRIPOD_COMPILER_TARGETS_NVPTX_LOWER_LANES_PARAMETER_H_

#include <llvm/ADT/DenseSet.h>

#include "compiler/ir/forward.h"

namespace tripod::nvptx {

// The hardware may enter a function with only some of the lanes that call it, so it cannot ask for
// them. This gives a last parameter to each function that may reach a warp operation; if one of
// those has its address taken, to all that do. Returns the calls, whose new argument is poison.
llvm::DenseSet<llvm::CallBase*> AddLanesParameters(llvm::Module& module);

}  // namespace tripod::nvptx

#endif  // TRIPOD_COMPILER_TARGETS_NVPTX_LOWER_LANES_PARAMETER_H_
