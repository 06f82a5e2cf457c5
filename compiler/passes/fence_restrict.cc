// Makes barriers and fences order the accesses through __restrict__ pointers too.

#include "compiler/passes/fence_restrict.h"

#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/Module.h>

#include "compiler/analysis/effects.h"
#include "compiler/ir/conventions.h"

namespace tripod {
namespace {

void Escape(llvm::Argument& pointer) {
  llvm::Function& kernel = *pointer.getParent();
  llvm::IRBuilder<> builder(kernel.getContext());
  builder.SetInsertPointPastAllocas(&kernel);
  llvm::CallInst* call = builder.CreateCall(
      kernel.getParent()->getOrInsertFunction(kEscape, builder.getVoidTy(), builder.getPtrTy()),
      builder.CreateAddrSpaceCast(&pointer, builder.getPtrTy()));
  call->getCalledFunction()->setDoesNotThrow();
  call->getCalledFunction()->setWillReturn();
  call->getCalledFunction()->addFnAttr(llvm::Attribute::NoCallback);
}

// A structure that is passed or returned in memory belongs to one thread, or never changes.
bool IsRestrict(const llvm::Argument& argument) {
  return argument.hasNoAliasAttr() && !argument.hasPointeeInMemoryValueAttr();
}

}  // namespace

void FenceRestrict(llvm::Module& module) {
  const ModuleEffects effects(module);
  for (llvm::Function& function : module) {
    if ((effects.Of(function) & effect::kFence) == 0) continue;
    for (llvm::Argument& argument : llvm::make_filter_range(function.args(), IsRestrict)) {
      if (IsKernel(function)) {
        Escape(argument);
      } else {
        argument.removeAttr(llvm::Attribute::NoAlias);
      }
    }
  }
}

void DropEscapes(llvm::Module& module) {
  for (llvm::CallBase* call : CallsTo(module, kEscape)) {
    for (llvm::Argument& argument :
         llvm::make_filter_range(call->getFunction()->args(), IsRestrict))
      argument.removeAttr(llvm::Attribute::NoAlias);
    call->eraseFromParent();
  }
}

}  // namespace tripod
