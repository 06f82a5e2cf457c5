// Gives each lane its own copy of a function's private variables.

#ifndef TRIPOD_COMPILER_TARGETS_CPU_LOWER_PRIVATE_MEMORY_H_
#define TRIPOD_COMPILER_TARGETS_CPU_LOWER_PRIVATE_MEMORY_H_

#include "compiler/ir/forward.h"
#include "compiler/targets/cpu/lower/primitives.h"
#include "support/result.h"

namespace tripod::cpu {

// Afterwards each alloca belongs to the whole warp. Where every access to one is in view, the
// lanes' copies are interleaved, so that the same element of all of them is one vector. Otherwise
// they lie end to end.
Status LowerPrivateMemory(llvm::Function& function, WarpGeometry geometry);

}  // namespace tripod::cpu

#endif  // TRIPOD_COMPILER_TARGETS_CPU_LOWER_PRIVATE_MEMORY_H_
