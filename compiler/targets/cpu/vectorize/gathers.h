// Loads and stores whose lanes may each have any address.

#ifndef TRIPOD_COMPILER_TARGETS_CPU_VECTORIZE_GATHERS_H_
#define TRIPOD_COMPILER_TARGETS_CPU_VECTORIZE_GATHERS_H_

#include "compiler/targets/cpu/vectorize/lane_builder.h"

namespace tripod::cpu {

// Whether GatherOrScatter does better than to take the lanes in turn.
bool CanGatherOrScatter(const llvm::Instruction& access, const VectorFeatures& features);

// Uses the processor's instruction if it has one. Returns the widened value, or null for a store.
llvm::Value* GatherOrScatter(LaneBuilder& builder, llvm::Instruction& access,
                             const VectorFeatures& features);

// After all optimisation: LLVM uses 32-bit indices only if it sees them in the gather's own block.
bool SinkGatherIndices(llvm::Function& function);

}  // namespace tripod::cpu

#endif  // TRIPOD_COMPILER_TARGETS_CPU_VECTORIZE_GATHERS_H_
