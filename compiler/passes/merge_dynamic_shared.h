// Makes one variable of all `extern __shared__` arrays.

#ifndef TRIPOD_COMPILER_PASSES_MERGE_DYNAMIC_SHARED_H_
#define TRIPOD_COMPILER_PASSES_MERGE_DYNAMIC_SHARED_H_

#include "compiler/ir/forward.h"

namespace tripod {

// They all start at one address, and LLVM takes two variables for two objects.
void MergeDynamicShared(llvm::Module& module);

}  // namespace tripod

#endif  // TRIPOD_COMPILER_PASSES_MERGE_DYNAMIC_SHARED_H_
