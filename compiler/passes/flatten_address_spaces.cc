// Makes every pointer generic.

#include "compiler/passes/flatten_address_spaces.h"

#include <llvm/IR/Constants.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Module.h>

#include "compiler/ir/type_rewriter.h"

namespace tripod {
namespace {

class Flattener final : public TypeRewriter {
  llvm::Type* Replacement(llvm::Type* type) override {
    // SPIR gives images, samplers and events types of their own.
    if (!type->isPointerTy() && !type->isTargetExtTy()) return nullptr;
    return llvm::PointerType::getUnqual(type->getContext());
  }

  llvm::Value* materialize(llvm::Value* value) override {
    auto* cast = llvm::dyn_cast<llvm::ConstantExpr>(value);
    if (!cast || cast->getOpcode() != llvm::Instruction::AddrSpaceCast) return nullptr;
    return Map(cast->getOperand(0));
  }
};

}  // namespace

void FlattenAddressSpaces(llvm::Module& module, const Placement& place) {
  Flattener().Run(module, place);
  for (llvm::Function& function : module) {
    for (llvm::Instruction& instruction : llvm::instructions(function))
      instruction.setMetadata(llvm::LLVMContext::MD_noalias_addrspace, nullptr);
  }
}

}  // namespace tripod
