// Widens signed sums with their sign, even where they are known not to be negative.

#include "compiler/targets/nvptx/optimize/sign_indices.h"

#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Operator.h>

namespace tripod::nvptx {

bool SignIndices(llvm::Function& function) {
  bool any = false;
  for (llvm::Instruction& wide : llvm::make_early_inc_range(llvm::instructions(function))) {
    if (!llvm::isa<llvm::ZExtInst>(wide) || !wide.hasNonNeg()) continue;
    auto* sum = llvm::dyn_cast<llvm::OverflowingBinaryOperator>(wide.getOperand(0));
    if (!sum || !sum->hasNoSignedWrap() || sum->hasNoUnsignedWrap()) continue;
    wide.replaceAllUsesWith(llvm::IRBuilder<>(&wide).CreateSExt(sum, wide.getType()));
    wide.eraseFromParent();
    any = true;
  }
  return any;
}

}  // namespace tripod::nvptx
