// Reads small constant tables with permutes, which are far faster than gathers.

#ifndef TRIPOD_COMPILER_TARGETS_CPU_VECTORIZE_TABLE_LOOKUP_H_
#define TRIPOD_COMPILER_TARGETS_CPU_VECTORIZE_TABLE_LOOKUP_H_

#include "compiler/targets/cpu/vectorize/lane_builder.h"

namespace tripod::cpu {

// The widened value of `load`, or null unless it reads one column of such a table.
llvm::Value* LookUpInRegisters(LaneBuilder& builder, llvm::LoadInst& load,
                               const VectorFeatures& features);

}  // namespace tripod::cpu

#endif  // TRIPOD_COMPILER_TARGETS_CPU_VECTORIZE_TABLE_LOOKUP_H_
