// Which bits of an operation's result are unset, given those of its operands.

#ifndef TRIPOD_COMPILER_TARGETS_CPU_OBSERVE_SHADOW_RULES_H_
#define TRIPOD_COMPILER_TARGETS_CPU_OBSERVE_SHADOW_RULES_H_

#include <llvm/ADT/ArrayRef.h>

#include <llvm/IR/Type.h>

#include "compiler/ir/forward.h"

namespace tripod::cpu {

// A value's shadow has a one for each of its bits that is unset. An aggregate's is a single bit.
llvm::Type* ShadowType(llvm::Type* type);

bool IsKnownToBeSet(const llvm::Value* shadow);

// Gives an i1.
llvm::Value* EmitAnyUnset(llvm::IRBuilderBase& builder, llvm::Value* shadow);

// The shadow of a value of `type` that is unset as a whole if `condition` holds.
llvm::Value* EmitAllUnsetIf(llvm::IRBuilderBase& builder, llvm::Value* condition, llvm::Type* type);

// For an instruction that touches no memory and is no phi. `shadows` are of its operands. The
// optimiser packs unrelated members into one integer, so what moves or tests bits is exact.
llvm::Value* EmitShadow(llvm::IRBuilderBase& builder, llvm::Instruction& instruction,
                        llvm::ArrayRef<llvm::Value*> shadows);

}  // namespace tripod::cpu

#endif  // TRIPOD_COMPILER_TARGETS_CPU_OBSERVE_SHADOW_RULES_H_
