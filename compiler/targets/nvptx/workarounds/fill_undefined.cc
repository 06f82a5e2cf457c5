// Gives every register a value on every path.

#include "compiler/targets/nvptx/workarounds/fill_undefined.h"

#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/Constants.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Instructions.h>

#include "compiler/ir/undefined.h"

namespace tripod::nvptx {
namespace {

llvm::Value* ObjectOf(const llvm::Instruction& phi, llvm::Type* type) {
  if (!llvm::isa<llvm::PHINode>(phi)) return nullptr;
  llvm::SmallVector<const llvm::Value*> objects;
  llvm::getUnderlyingObjects(&phi, objects, nullptr, /*MaxLookup=*/0);
  for (const llvm::Value* each : objects) {
    auto* object = const_cast<llvm::Value*>(each);
    if (auto* variable = llvm::dyn_cast<llvm::GlobalVariable>(object))
      return llvm::ConstantExpr::getPointerCast(variable, type);
    if (llvm::isa<llvm::Argument>(object) && object->getType() == type) return object;
  }
  return nullptr;
}

}  // namespace

void FillUndefined(llvm::Function& function) {
  for (llvm::Instruction& instruction : llvm::instructions(function)) {
    if (!llvm::isa<llvm::PHINode, llvm::InsertElementInst, llvm::InsertValueInst>(instruction))
      continue;
    for (llvm::Use& operand : instruction.operands()) {
      auto* constant = llvm::dyn_cast<llvm::Constant>(operand);
      if (!constant) continue;
      llvm::Type* type = constant->getType();
      llvm::Value* object = type->isPointerTy() && llvm::isa<llvm::UndefValue>(constant)
                                ? ObjectOf(instruction, type)
                                : nullptr;
      operand.set(object ? object : WithoutUndefined(constant));
    }
  }
}

}  // namespace tripod::nvptx
