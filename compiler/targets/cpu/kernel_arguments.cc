// A kernel's parameters on the CPU.

#include "compiler/targets/cpu/kernel_arguments.h"

#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/Module.h>

#include "compiler/ir/conventions.h"
#include "compiler/targets/cpu/primitives.h"
#include "device_lib/targets/cpu_abi.h"

namespace tripod::cpu {

llvm::Function* LowerKernelArguments(llvm::Function& kernel) {
  llvm::LLVMContext& context = kernel.getContext();
  llvm::IRBuilder<> builder(context);
  builder.SetInsertPointPastAllocas(&kernel);
  llvm::Value* arguments = LoadBlockPointer(builder, offsetof(Block, arguments));
  for (auto [argument, parameter] : llvm::zip(kernel.args(), LayOutParameters(kernel))) {
    llvm::Value* value =
        builder.CreateInBoundsPtrAdd(arguments, builder.getInt64(parameter.offset));
    if (!argument.hasByRefAttr()) {
      value = MarkInvariant(builder.CreateAlignedLoad(argument.getType(), value, llvm::Align(1)));
    }
    argument.replaceAllUsesWith(value);
  }

  auto* lowered =
      llvm::Function::Create(llvm::FunctionType::get(builder.getVoidTy(), false),
                             llvm::GlobalValue::ExternalLinkage, "", kernel.getParent());
  lowered->addFnAttrs(llvm::AttrBuilder(context, kernel.getAttributes().getFnAttrs()));
  lowered->removeFnAttr(llvm::Attribute::Memory);
  lowered->setSubprogram(kernel.getSubprogram());
  lowered->takeName(&kernel);
  lowered->splice(lowered->begin(), &kernel);
  kernel.replaceAllUsesWith(lowered);
  kernel.eraseFromParent();
  return lowered;
}

}  // namespace tripod::cpu
