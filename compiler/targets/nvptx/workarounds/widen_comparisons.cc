// Keeps signed comparisons of bytes right.

#include "compiler/targets/nvptx/workarounds/widen_comparisons.h"

#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>

namespace tripod::nvptx {
namespace {

bool ComparesSigned(const llvm::Instruction& instruction) {
  if (const auto* comparison = llvm::dyn_cast<llvm::ICmpInst>(&instruction))
    return comparison->isSigned();
  const auto* three_way = llvm::dyn_cast<llvm::CmpIntrinsic>(&instruction);
  return three_way && three_way->isSigned();
}

}  // namespace

void WidenComparisons(llvm::Function& function) {
  for (llvm::Instruction& each : llvm::make_early_inc_range(llvm::instructions(function))) {
    if (!ComparesSigned(each) || llvm::isa<llvm::Constant>(each.getOperand(1))) continue;
    llvm::Type* type = each.getOperand(0)->getType();
    if (!type->isIntOrIntVectorTy() || type->getScalarSizeInBits() > 16) continue;
    llvm::IRBuilder<> builder(&each);
    llvm::Value* left = builder.CreateSExt(each.getOperand(0), type->getWithNewBitWidth(32));
    llvm::Value* right = builder.CreateSExt(each.getOperand(1), left->getType());
    const auto* comparison = llvm::dyn_cast<llvm::ICmpInst>(&each);
    each.replaceAllUsesWith(
        comparison ? builder.CreateICmp(comparison->getPredicate(), left, right)
                   : builder.CreateIntrinsic(each.getType(), llvm::Intrinsic::scmp, {left, right}));
    each.eraseFromParent();
  }
}

}  // namespace tripod::nvptx
