// Turns a warp's structures into one vector for each member, and back.

#ifndef TRIPOD_COMPILER_TARGETS_CPU_VECTORIZE_TRANSPOSE_H_
#define TRIPOD_COMPILER_TARGETS_CPU_VECTORIZE_TRANSPOSE_H_

#include "compiler/targets/cpu/vectorize/lane_builder.h"

namespace tripod::cpu {

// One vector of one or more.
llvm::Value* Concatenate(llvm::IRBuilderBase& builder, llvm::ArrayRef<llvm::Value*> pieces);

// `vectors` hold the lanes' structures end to end. There is one for each member, and each has an
// element for each lane.
ValueList SplitMembers(llvm::IRBuilderBase& builder, ValueList vectors, unsigned register_bytes);

// The inverse.
ValueList JoinMembers(llvm::IRBuilderBase& builder, llvm::ArrayRef<llvm::Value*> members,
                      unsigned register_bytes);

}  // namespace tripod::cpu

#endif  // TRIPOD_COMPILER_TARGETS_CPU_VECTORIZE_TRANSPOSE_H_
