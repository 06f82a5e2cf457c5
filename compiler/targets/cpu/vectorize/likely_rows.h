// Checks at run time that a varying address steps with the lane as was guessed.

#ifndef TRIPOD_COMPILER_TARGETS_CPU_VECTORIZE_LIKELY_ROWS_H_
#define TRIPOD_COMPILER_TARGETS_CPU_VECTORIZE_LIKELY_ROWS_H_

#include "compiler/targets/cpu/vectorize/lane_builder.h"

namespace tripod::cpu {

struct LikelyRows {
  llvm::Value* holds;  // An i1: whether each active lane's address is its row's base and strides.
  ValueList bases;
};

// `pointer` must have a likely stride.
LikelyRows CheckLikelyRows(LaneBuilder& builder, llvm::Value* pointer);

}  // namespace tripod::cpu

#endif  // TRIPOD_COMPILER_TARGETS_CPU_VECTORIZE_LIKELY_ROWS_H_
