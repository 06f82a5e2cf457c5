// Gives every register a value on every path.

#ifndef TRIPOD_COMPILER_TARGETS_NVPTX_WORKAROUNDS_FILL_UNDEFINED_H_
#define TRIPOD_COMPILER_TARGETS_NVPTX_WORKAROUNDS_FILL_UNDEFINED_H_

#include "compiler/ir/forward.h"

namespace tripod::nvptx {

// ptxas 13.0 takes a register that one path sets for set on the others too, and reuses it there.
// So what is undefined in a phi, or in a vector that may reach one, becomes zero. A pointer becomes
// the argument or variable that the other paths point into, which keeps its address space known.
void FillUndefined(llvm::Function& function);

}  // namespace tripod::nvptx

#endif  // TRIPOD_COMPILER_TARGETS_NVPTX_WORKAROUNDS_FILL_UNDEFINED_H_
