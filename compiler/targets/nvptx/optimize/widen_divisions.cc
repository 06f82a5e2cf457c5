// Undoes LLVM's narrowing of a division whose operands are small.

#include "compiler/targets/nvptx/optimize/widen_divisions.h"

#include <llvm/ADT/PostOrderIterator.h>
#include <llvm/IR/CFG.h>
#include <llvm/IR/IRBuilder.h>

#include "compiler/ir/llvm_passes.h"

namespace tripod::nvptx {
namespace {

using llvm::Instruction;
using llvm::Value;

bool IsNarrow(const Value* value) {
  return value->getType()->isIntegerTy(8) || value->getType()->isIntegerTy(16);
}

bool Divides(const Instruction& instruction) {
  return instruction.getOpcode() == Instruction::UDiv ||
         instruction.getOpcode() == Instruction::URem;
}

// Whether it gives the same for operands that are extended with zeros.
bool Commutes(const Instruction& instruction) {
  if (const auto* comparison = llvm::dyn_cast<llvm::ICmpInst>(&instruction))
    return !comparison->isSigned();
  if (!instruction.isBinaryOp()) return llvm::isa<llvm::ZExtInst>(instruction);
  if (llvm::isa<llvm::OverflowingBinaryOperator>(instruction))
    return instruction.hasNoUnsignedWrap();
  return Divides(instruction) || instruction.isBitwiseLogicOp() ||
         instruction.getOpcode() == Instruction::LShr;
}

Value* Wide(llvm::IRBuilder<>& builder, Value* narrow) {
  const auto* cut = llvm::dyn_cast<llvm::TruncInst>(narrow);
  return builder.CreateZExtOrTrunc(cut && cut->hasNoUnsignedWrap() ? cut->getOperand(0) : narrow,
                                   builder.getInt32Ty());
}

// The result of `instruction` in 32 bits, or its truth.
Value* Widen(llvm::IRBuilder<>& builder, const Instruction& instruction) {
  Value* left = Wide(builder, instruction.getOperand(0));
  if (instruction.isCast()) return left;
  Value* right = Wide(builder, instruction.getOperand(1));
  if (const auto* comparison = llvm::dyn_cast<llvm::ICmpInst>(&instruction))
    return builder.CreateICmp(comparison->getPredicate(), left, right);
  Value* result =
      builder.CreateBinOp(llvm::cast<llvm::BinaryOperator>(instruction).getOpcode(), left, right);
  if (auto* made = llvm::dyn_cast<Instruction>(result);
      made && llvm::isa<llvm::OverflowingBinaryOperator>(made))
    made->setHasNoUnsignedWrap();
  return result;
}

}  // namespace

bool WidenDivisions(llvm::Function& function) {
  llvm::SmallPtrSet<const Value*, 16> widened;
  for (llvm::BasicBlock* block : llvm::ReversePostOrderTraversal(&function)) {
    for (Instruction& each : llvm::make_early_inc_range(*block)) {
      if (!Commutes(each) || !IsNarrow(each.getOperand(0))) continue;
      if (!Divides(each) &&
          llvm::none_of(each.operands(), [&](Value* v) { return widened.contains(v); }))
        continue;
      llvm::IRBuilder<> builder(&each);
      Value* wide = Widen(builder, each);
      const bool is_narrower =
          each.getType()->getIntegerBitWidth() < wide->getType()->getIntegerBitWidth();
      Value* result = is_narrower ? builder.CreateTrunc(wide, each.getType(), "", /*IsNUW=*/true)
                                  : builder.CreateZExt(wide, each.getType());
      widened.insert(result);
      each.replaceAllUsesWith(result);
      each.eraseFromParent();
    }
  }
  if (!widened.empty()) RunPasses(function, "dce");
  return !widened.empty();
}

}  // namespace tripod::nvptx
