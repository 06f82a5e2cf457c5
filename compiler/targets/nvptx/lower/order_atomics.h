// Gives atomic updates their scope and order in PTX.

#ifndef TRIPOD_COMPILER_TARGETS_NVPTX_LOWER_ORDER_ATOMICS_H_
#define TRIPOD_COMPILER_TARGETS_NVPTX_LOWER_ORDER_ATOMICS_H_

#include "compiler/ir/forward.h"

namespace tripod::nvptx {

// LLVM emits every update with the device's scope, and most as relaxed. Those that ask for more
// become inline assembly. One of a single byte, which PTX lacks, only gets fences.
void OrderAtomics(llvm::Module& module);

}  // namespace tripod::nvptx

#endif  // TRIPOD_COMPILER_TARGETS_NVPTX_LOWER_ORDER_ATOMICS_H_
