// Vectorises calls: of primitives, of other device functions and of the C library.

#ifndef TRIPOD_COMPILER_TARGETS_CPU_VECTORIZE_CALLS_H_
#define TRIPOD_COMPILER_TARGETS_CPU_VECTORIZE_CALLS_H_

#include "compiler/targets/cpu/vectorize/lane_builder.h"

namespace tripod::cpu {

// A vectorised function takes these, and then its own parameters widened.
enum HiddenParameter : uint8_t {
  kWarpParameter,
  kBlockParameter,
  kIndexParameter,
  kMaskParameter,
  kHiddenParameters
};

llvm::FunctionType* WidenSignature(const llvm::FunctionType& type, unsigned lanes);

// Whether EmitCall, and not EmitArithmetic, handles `instruction`.
bool IsWarpCall(const llvm::Instruction& instruction);

// Returns the parts of `call`. The variable `warp` holds the address of the running Warp.
ValueList EmitCall(LaneBuilder& builder, llvm::CallInst& call, llvm::AllocaInst* warp);

}  // namespace tripod::cpu

#endif  // TRIPOD_COMPILER_TARGETS_CPU_VECTORIZE_CALLS_H_
