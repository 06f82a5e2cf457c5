// Widens signed sums with their sign, even where they are known not to be negative.

#include "compiler/targets/nvptx/sign_indices.h"

#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Operator.h>

namespace tripod::nvptx {

void SignIndices(llvm::Function& function) {
  for (llvm::Instruction& wide : llvm::make_early_inc_range(llvm::instructions(function))) {
    if (!llvm::isa<llvm::ZExtInst>(wide) || !wide.hasNonNeg()) continue;
    auto* sum = llvm::dyn_cast<llvm::OverflowingBinaryOperator>(wide.getOperand(0));
    if (!sum || !sum->hasNoSignedWrap() || sum->hasNoUnsignedWrap()) continue;
    wide.replaceAllUsesWith(llvm::IRBuilder<>(&wide).CreateSExt(sum, wide.getType()));
    wide.eraseFromParent();
  }
}

}  // namespace tripod::nvptx
