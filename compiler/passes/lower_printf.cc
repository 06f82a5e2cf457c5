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
    const uint64_t words =
        llvm::divideCeil(module.getDataLayout().getTypeAllocSize(layout), sizeof(uint64_t));
    llvm::Value* arguments = builder.CreateAddrSpaceCast(
        builder.CreateAlloca(llvm::ArrayType::get(builder.getInt64Ty(), words)),
        builder.getPtrTy());

    builder.SetInsertPoint(call);
    for (unsigned i = 0; i < types.size(); ++i) {
      builder.CreateStore(call->getArgOperand(i + 1),
                          builder.CreateStructGEP(layout, arguments, i));
    }
    const llvm::FunctionCallee print =
        module.getOrInsertFunction(kPrint, builder.getInt32Ty(), builder.getPtrTy(),
                                   builder.getPtrTy(), builder.getInt32Ty(), builder.getInt1Ty());
    call->replaceAllUsesWith(
        builder.CreateCall(print, {call->getArgOperand(0), arguments, builder.getInt32(words),
                                   builder.getInt1(!call->use_empty())}));
    call->eraseFromParent();
  }
}

}  // namespace tripod
