// Turns conditions into masks.

#ifndef TRIPOD_COMPILER_TARGETS_CPU_VECTORIZE_CONDITIONS_H_
#define TRIPOD_COMPILER_TARGETS_CPU_VECTORIZE_CONDITIONS_H_

#include "compiler/targets/cpu/vectorize/lane_builder.h"

namespace tripod::cpu {

// The active lanes in which the i1 `condition` of the scalar function holds.
llvm::Value* LanesWhere(LaneBuilder& builder, llvm::Value* condition);

}  // namespace tripod::cpu

#endif  // TRIPOD_COMPILER_TARGETS_CPU_VECTORIZE_CONDITIONS_H_
