// Vectorises instructions that touch no memory.

#ifndef TRIPOD_COMPILER_TARGETS_CPU_VECTORIZE_ARITHMETIC_H_
#define TRIPOD_COMPILER_TARGETS_CPU_VECTORIZE_ARITHMETIC_H_

#include "compiler/targets/cpu/vectorize/lane_builder.h"

namespace tripod::cpu {

// Returns the parts of `instruction`, which may be a call to an intrinsic.
ValueList EmitArithmetic(LaneBuilder& builder, llvm::Instruction& instruction);

}  // namespace tripod::cpu

#endif  // TRIPOD_COMPILER_TARGETS_CPU_VECTORIZE_ARITHMETIC_H_
