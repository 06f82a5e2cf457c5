// Gives printf a fixed signature.

#include "compiler/passes/lower_printf.h"

#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/Module.h>

#include "compiler/ir/conventions.h"

namespace tripod {

void LowerPrintf(llvm::Module& module) {
  for (llvm::CallBase* call : CallsTo(module, "printf")) {
    llvm::IRBuilder<> builder(module.getContext());
    llvm::SmallVector<llvm::Type*> types;
    for (const llvm::Value* value : llvm::drop_begin(call->args())) {
      types.push_back(value->getType());
    }
    auto* layout = llvm::StructType::get(module.getContext(), types);
    builder.SetInsertPointPastAllocas(call->getFunction());
    llvm::AllocaInst* arguments = builder.CreateAlloca(layout);
    arguments->setAlignment(llvm::Align(sizeof(uint64_t)));

    builder.SetInsertPoint(call);
    for (unsigned i = 0; i < types.size(); ++i) {
      builder.CreateStore(call->getArgOperand(i + 1),
                          builder.CreateStructGEP(layout, arguments, i));
    }
    const llvm::FunctionCallee print = module.getOrInsertFunction(
        kPrint, builder.getInt32Ty(), builder.getPtrTy(), builder.getPtrTy());
    call->replaceAllUsesWith(builder.CreateCall(print, {call->getArgOperand(0), arguments}));
    call->eraseFromParent();
  }
}

}  // namespace tripod
