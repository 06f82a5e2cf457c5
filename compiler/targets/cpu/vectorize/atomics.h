// Vectorises atomic updates.

#ifndef TRIPOD_COMPILER_TARGETS_CPU_VECTORIZE_ATOMICS_H_
#define TRIPOD_COMPILER_TARGETS_CPU_VECTORIZE_ATOMICS_H_

#include "compiler/targets/cpu/vectorize/lane_builder.h"

namespace tripod::cpu {

// Returns the widened result of an atomicrmw or cmpxchg. Those with the scope of a single thread
// become plain loads and stores. Where the lanes name one cell, it is updated once if it can be.
llvm::Value* EmitAtomic(LaneBuilder& builder, llvm::Instruction& atomic);

}  // namespace tripod::cpu

#endif  // TRIPOD_COMPILER_TARGETS_CPU_VECTORIZE_ATOMICS_H_
