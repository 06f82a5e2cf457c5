// Keeps bfloat16 values as integers.

#include "compiler/targets/cpu/lower/bfloat_bits.h"

#include <llvm/IR/Constants.h>
#include <llvm/IR/Module.h>

#include "compiler/ir/type_rewriter.h"

namespace tripod::cpu {
namespace {

class BfloatRewriter final : public TypeRewriter {
  llvm::Type* Replacement(llvm::Type* type) override {
    return type->isBFloatTy() ? llvm::Type::getInt16Ty(type->getContext()) : nullptr;
  }

  llvm::Value* materialize(llvm::Value* value) override {
    llvm::Type* type = remapType(value->getType());
    if (type == value->getType()) return nullptr;
    if (const auto* array = llvm::dyn_cast<llvm::ConstantDataArray>(value)) {
      return llvm::ConstantDataArray::getRaw(array->getRawDataValues(), array->getNumElements(),
                                             type->getArrayElementType());
    }
    if (!llvm::isa<llvm::ConstantFP, llvm::ConstantDataVector>(value)) return nullptr;
    return llvm::ConstantExpr::getBitCast(llvm::cast<llvm::Constant>(value), type);
  }
};

}  // namespace

void KeepBfloatsAsBits(llvm::Module& module) {
  // The intrinsics that were widened are no longer called, and have no forms for integers.
  for (llvm::Function& function : llvm::make_early_inc_range(module)) {
    if (function.isIntrinsic() && function.use_empty()) function.eraseFromParent();
  }
  BfloatRewriter().Run(module, &llvm::GlobalVariable::getAddressSpace);
}

}  // namespace tripod::cpu
