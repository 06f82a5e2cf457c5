// Keeps the address spaces of pointers inferable after unrolling.

#include "compiler/targets/nvptx/fill_pointer_phis.h"

#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/Constants.h>
#include <llvm/IR/Instructions.h>

namespace tripod::nvptx {
namespace {

llvm::Value* ObjectOf(const llvm::PHINode& phi) {
  llvm::SmallVector<const llvm::Value*> objects;
  llvm::getUnderlyingObjects(&phi, objects, nullptr, /*MaxLookup=*/0);
  for (const llvm::Value* each : objects) {
    auto* object = const_cast<llvm::Value*>(each);
    if (auto* variable = llvm::dyn_cast<llvm::GlobalVariable>(object))
      return llvm::ConstantExpr::getPointerCast(variable, phi.getType());
    if (llvm::isa<llvm::Argument>(object) && object->getType() == phi.getType()) return object;
  }
  return nullptr;
}

}  // namespace

void FillPointerPhis(llvm::Function& function) {
  for (llvm::BasicBlock& block : function) {
    for (llvm::PHINode& phi : block.phis()) {
      for (llvm::Use& incoming : phi.incoming_values()) {
        if (!phi.getType()->isPointerTy() || !llvm::isa<llvm::UndefValue>(incoming)) continue;
        if (llvm::Value* object = ObjectOf(phi)) incoming.set(object);
      }
    }
  }
}

}  // namespace tripod::nvptx
