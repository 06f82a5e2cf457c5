// Picks from a few registers by indices that differ between the lanes.

#ifndef TRIPOD_COMPILER_TARGETS_CPU_ARCH_PERMUTE_H_
#define TRIPOD_COMPILER_TARGETS_CPU_ARCH_PERMUTE_H_

#include "compiler/targets/cpu/arch/processor.h"

namespace tripod::cpu {

// The elements of `table` at `indices`. Both are vectors of one type of integer, which the
// processor can permute. An index that is out of range gives any of the elements.
llvm::Value* EmitPermute(llvm::IRBuilderBase& builder, const VectorFeatures& features,
                         llvm::Value* table, llvm::Value* indices);

}  // namespace tripod::cpu

#endif  // TRIPOD_COMPILER_TARGETS_CPU_ARCH_PERMUTE_H_
