// Brings code that was compiled for a flat stack to amdgcn's private address space.

#include "compiler/passes/stack_memory.h"

#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Module.h>

namespace tripod {

void CopyByValueArguments(llvm::Module& module) {
  for (llvm::Function& function : module) {
    if (function.isDeclaration() || function.getCallingConv() == llvm::CallingConv::SPIR_KERNEL)
      continue;
    for (llvm::Argument& argument : function.args()) {
      llvm::Type* type = argument.getParamByValType();
      if (!type) continue;
      llvm::IRBuilder<> builder(module.getContext());
      builder.SetInsertPointPastAllocas(&function);
      llvm::AllocaInst* copy =
          builder.CreateAlloca(type, argument.getType()->getPointerAddressSpace());
      copy->setAlignment(argument.getParamAlign().valueOrOne());
      argument.replaceAllUsesWith(copy);
      builder.CreateMemCpy(copy, copy->getAlign(), &argument, copy->getAlign(),
                           module.getDataLayout().getTypeAllocSize(type));
      argument.removeAttr(llvm::Attribute::ByVal);
      for (llvm::User* user : function.users()) {
        if (auto* call = llvm::dyn_cast<llvm::CallBase>(user))
          call->removeParamAttr(argument.getArgNo(), llvm::Attribute::ByVal);
      }
    }
  }
}

void MoveAllocasToStack(llvm::Module& module) {
  const unsigned stack = module.getDataLayout().getAllocaAddrSpace();
  for (llvm::Function& function : module) {
    for (llvm::Instruction& instruction :
         llvm::make_early_inc_range(llvm::instructions(function))) {
      auto* old = llvm::dyn_cast<llvm::AllocaInst>(&instruction);
      if (!old || old->getAddressSpace() == stack) continue;
      llvm::IRBuilder<> builder(old);
      llvm::AllocaInst* moved =
          builder.CreateAlloca(old->getAllocatedType(), stack, old->getArraySize());
      moved->setAlignment(old->getAlign());
      old->replaceAllUsesWith(builder.CreateAddrSpaceCast(moved, old->getType()));
      old->eraseFromParent();
    }
  }
}

}  // namespace tripod
