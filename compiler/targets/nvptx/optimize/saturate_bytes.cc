// Adds or subtracts four signed bytes with saturation within their word.

#include "compiler/targets/nvptx/optimize/saturate_bytes.h"

#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/IntrinsicsNVPTX.h>

namespace tripod::nvptx {
namespace {

using llvm::Value;

constexpr uint32_t kSigns = 0x80808080;

// Fills each byte with its sign.
Value* SpreadSigns(llvm::IRBuilder<>& builder, Value* word) {
  return builder.CreateIntrinsic(llvm::Intrinsic::nvvm_prmt,
                                 {word, builder.getInt32(0), builder.getInt32(0xba98)});
}

// A difference is the complement of a sum with the first operand's complement, saturated or not.
Value* Saturate(llvm::IRBuilder<>& builder, Value* a, Value* b, bool subtracts) {
  if (subtracts) return builder.CreateNot(Saturate(builder, builder.CreateNot(a), b, false));
  Value* differing = builder.CreateXor(a, b);
  Value* sum = builder.CreateXor(
      builder.CreateAdd(builder.CreateAnd(a, ~kSigns), builder.CreateAnd(b, ~kSigns)),
      builder.CreateAnd(differing, kSigns));
  Value* overflows = SpreadSigns(
      builder, builder.CreateAnd(builder.CreateNot(differing), builder.CreateXor(a, sum)));
  Value* limits = builder.CreateXor(SpreadSigns(builder, a), ~kSigns);
  return builder.CreateXor(sum, builder.CreateAnd(builder.CreateXor(sum, limits), overflows));
}

}  // namespace

bool SaturateBytes(llvm::Function& function) {
  llvm::Type* bytes = llvm::FixedVectorType::get(llvm::Type::getInt8Ty(function.getContext()), 4);
  bool changed = false;
  for (llvm::Instruction& each : llvm::make_early_inc_range(llvm::instructions(function))) {
    auto* call = llvm::dyn_cast<llvm::SaturatingInst>(&each);
    if (!call || !call->isSigned() || call->getType() != bytes) continue;
    llvm::IRBuilder<> builder(call);
    const auto word = [&](Value* operand) {
      return builder.CreateBitCast(builder.CreateFreeze(operand), builder.getInt32Ty());
    };
    Value* a = word(call->getLHS());
    Value* result =
        Saturate(builder, a, word(call->getRHS()), call->getBinaryOp() == llvm::Instruction::Sub);
    call->replaceAllUsesWith(builder.CreateBitCast(result, bytes));
    call->eraseFromParent();
    changed = true;
  }
  return changed;
}

}  // namespace tripod::nvptx
