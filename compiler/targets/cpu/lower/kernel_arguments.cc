// A kernel's parameters on the CPU.

#include "compiler/targets/cpu/lower/kernel_arguments.h"

#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Module.h>

#include "compiler/analysis/spaces.h"
#include "compiler/ir/conventions.h"
#include "compiler/targets/cpu/lower/primitives.h"
#include "device_lib/targets/cpu_abi.h"

namespace tripod::cpu {

llvm::Function* LowerKernelArguments(llvm::Function& kernel) {
  llvm::LLVMContext& context = kernel.getContext();
  llvm::IRBuilder<> builder(context);
  // What is known of the parameters would go with them.
  for (llvm::Instruction& load : llvm::instructions(kernel)) {
    if (llvm::isa<llvm::LoadInst>(load) && load.getType()->isPointerTy() &&
        SpacesOf(&load).OnlyGlobal())
      MarkAsGlobal(load);
  }
  builder.SetInsertPointPastAllocas(&kernel);
  llvm::Value* arguments = LoadBlockPointer(builder, offsetof(Block, arguments));
  for (auto [argument, parameter] : llvm::zip(kernel.args(), LayOutParameters(kernel))) {
    llvm::Value* value =
        builder.CreateInBoundsPtrAdd(arguments, builder.getInt64(parameter.offset));
    if (!argument.hasByRefAttr()) {
      llvm::LoadInst* load = builder.CreateAlignedLoad(argument.getType(), value, llvm::Align(1));
      if (load->getType()->isPointerTy()) MarkAsGlobal(*load);
      value = MarkInvariant(load);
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
