// Writes the facts of a launch into its kernel.

#ifndef TRIPOD_COMPILER_PASSES_SPECIALIZE_H_
#define TRIPOD_COMPILER_PASSES_SPECIALIZE_H_

#include <optional>

#include "compiler/ir/forward.h"
#include "formats/launch_facts.h"

namespace tripod {

// Before optimisation. Does nothing without facts.
void Specialize(llvm::Module& module, const std::optional<LaunchFacts>& facts);

// During optimisation, which brings more of a structure's members to light: makes constants of the
// known values, gives pointers their alignments, and keeps the accesses to different allocations
// apart. Passes over functions other than the kernel. Returns whether it has made a constant.
bool ApplyFacts(llvm::Function& function, const std::optional<LaunchFacts>& facts);

// Whether ApplyFacts has found that. Unlike what __restrict__ says, it holds between threads too.
bool AreInOtherAllocations(const llvm::Instruction& a, const llvm::Instruction& b);

// The parameters and the loaded members that point to memory which no thread of the launch writes.
std::vector<llvm::Value*> FindReadOnlyPointers(llvm::Function& kernel, const LaunchFacts& facts);

}  // namespace tripod

#endif  // TRIPOD_COMPILER_PASSES_SPECIALIZE_H_
