// Vectorises what lies between a block's phis and its terminator.

#ifndef TRIPOD_COMPILER_TARGETS_CPU_VECTORIZE_BLOCK_BODY_H_
#define TRIPOD_COMPILER_TARGETS_CPU_VECTORIZE_BLOCK_BODY_H_

#include "compiler/targets/cpu/vectorize/lane_builder.h"

namespace tripod::cpu {

// Runs under the builder's mask. The variable `warp` holds the address of the running Warp.
void EmitBlockBody(LaneBuilder& builder, llvm::BasicBlock& block, const VectorFeatures& features,
                   llvm::AllocaInst* warp);

}  // namespace tripod::cpu

#endif  // TRIPOD_COMPILER_TARGETS_CPU_VECTORIZE_BLOCK_BODY_H_
