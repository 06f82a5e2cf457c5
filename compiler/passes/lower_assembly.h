// Replaces the idioms of AMD's inline assembly that libraries use with plain IR and builtins.

#ifndef TRIPOD_COMPILER_PASSES_LOWER_ASSEMBLY_H_
#define TRIPOD_COMPILER_PASSES_LOWER_ASSEMBLY_H_

#include "compiler/ir/forward.h"

namespace tripod {

// Whether `call`, which is of inline assembly, has only instructions that LowerAssembly knows.
bool CanLowerAssembly(const llvm::CallBase& call);

void LowerAssembly(llvm::Module& module);

}  // namespace tripod

#endif  // TRIPOD_COMPILER_PASSES_LOWER_ASSEMBLY_H_
