// Loads from memory that a kernel does not write. `ptxas` may move those ahead of any store.

#ifndef TRIPOD_COMPILER_TARGETS_NVPTX_OPTIMIZE_READ_ONLY_H_
#define TRIPOD_COMPILER_TARGETS_NVPTX_OPTIMIZE_READ_ONLY_H_

#include <optional>

#include "compiler/ir/forward.h"
#include "formats/launch_facts.h"

namespace tripod::nvptx {

// Whether `object` is a pointer through which loads can be ld.global.nc: a `const __restrict__`
// parameter, or one that MarkReadOnly has found.
bool IsReadOnly(const llvm::Value* object);
bool LoadsReadOnly(const llvm::Instruction& instruction);

// In special code: finds the pointers that lead into allocations which no thread writes.
bool MarkReadOnly(llvm::Function& function, const std::optional<LaunchFacts>& facts);

// Has all of the kernel's loads through such pointers be ordinary ones.
void ForgetReadOnly(llvm::Function& kernel);

// The code generator knows only of parameters. This tells it of the rest.
bool TagReadOnlyLoads(llvm::Function& function);

}  // namespace tripod::nvptx

#endif  // TRIPOD_COMPILER_TARGETS_NVPTX_OPTIMIZE_READ_ONLY_H_
