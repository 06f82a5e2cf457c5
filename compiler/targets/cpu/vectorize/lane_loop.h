// Runs an operation that has no vector form once for each active lane.

#ifndef TRIPOD_COMPILER_TARGETS_CPU_VECTORIZE_LANE_LOOP_H_
#define TRIPOD_COMPILER_TARGETS_CPU_VECTORIZE_LANE_LOOP_H_

#include "compiler/targets/cpu/vectorize/lane_builder.h"

namespace tripod::cpu {

// Emits a loop, in lane order, around `operation`. That gets one lane's `operands`, which are
// values of the scalar function, and gives a value of `type`. Returns those widened, or null for
// void.
llvm::Value* ForEachLane(LaneBuilder& builder, llvm::ArrayRef<llvm::Value*> operands,
                         llvm::Type* type,
                         llvm::function_ref<llvm::Value*(ValueList&, llvm::Value* lane)> operation);

// The same for an instruction as it stands.
llvm::Value* RepeatForEachLane(LaneBuilder& builder, llvm::Instruction& instruction);

}  // namespace tripod::cpu

#endif  // TRIPOD_COMPILER_TARGETS_CPU_VECTORIZE_LANE_LOOP_H_
