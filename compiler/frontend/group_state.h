// Finds the state that kernels share, and sorts both into groups.

#ifndef TRIPOD_COMPILER_FRONTEND_GROUP_STATE_H_
#define TRIPOD_COMPILER_FRONTEND_GROUP_STATE_H_

#include "compiler/ir/forward.h"
#include "support/result.h"

namespace tripod {

// Sets kGroupMark and the two marks about shared offsets, and returns the number of groups. Kernels
// and visible variables are already marked. State is
//  - each variable that can change or that the host can name,
//  - each function whose address is taken, since a pointer may pass from kernel to kernel,
//  - and each constant that points to state, such as a vtable.
Result<int> GroupState(llvm::Module& module);

}  // namespace tripod

#endif  // TRIPOD_COMPILER_FRONTEND_GROUP_STATE_H_
