// Reads small constant tables with permutes, which are far faster than gathers.

#ifndef TRIPOD_COMPILER_TARGETS_CPU_VECTORIZE_TABLE_LOOKUP_H_
#define TRIPOD_COMPILER_TARGETS_CPU_VECTORIZE_TABLE_LOOKUP_H_

#include "compiler/targets/cpu/vectorize/lane_builder.h"

namespace tripod::cpu {

// Whether `load` reads one column of such a table.
bool IsTableLookup(const llvm::LoadInst& load, const VectorFeatures& features);

// The widened value of `load`, or null unless it is a table lookup.
llvm::Value* LookUpInRegisters(LaneBuilder& builder, llvm::LoadInst& load,
                               const VectorFeatures& features);

}  // namespace tripod::cpu

#endif  // TRIPOD_COMPILER_TARGETS_CPU_VECTORIZE_TABLE_LOOKUP_H_
