// Finds a table's address once for all of its columns.

#ifndef TRIPOD_COMPILER_TARGETS_AMDGPU_OPTIMIZE_SHARE_TABLE_ADDRESSES_H_
#define TRIPOD_COMPILER_TARGETS_AMDGPU_OPTIMIZE_SHARE_TABLE_ADDRESSES_H_

#include "compiler/ir/forward.h"

namespace tripod::amdgpu {

// The code generator folds a constant offset into a variable's address, which it then builds from
// the program counter with three instructions and two scalar registers for each offset. This hides
// the address behind a readfirstlane, which costs nothing, and the offsets become fields of loads.
bool ShareTableAddresses(llvm::Function& function);

}  // namespace tripod::amdgpu

#endif  // TRIPOD_COMPILER_TARGETS_AMDGPU_OPTIMIZE_SHARE_TABLE_ADDRESSES_H_
