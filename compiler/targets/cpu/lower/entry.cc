// Makes a vectorised kernel callable by the runtime.

#include "compiler/targets/cpu/lower/entry.h"

#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/Module.h>
#include <llvm/Transforms/Utils/BasicBlockUtils.h>

#include "compiler/targets/cpu/lower/primitives.h"
#include "compiler/targets/cpu/vectorize/calls.h"
#include "device_lib/targets/cpu_abi.h"

namespace tripod::cpu {
namespace {

using llvm::Value;

llvm::Function* CreateRun(llvm::Function& kernel, const Unit& unit, bool suspends) {
  llvm::Module& module = *kernel.getParent();
  llvm::IRBuilder<> builder(module.getContext());
  auto* type = llvm::FunctionType::get(builder.getVoidTy(), builder.getPtrTy(), false);
  auto* run = llvm::Function::Create(type, llvm::GlobalValue::InternalLinkage, "", module);
  run->addFnAttrs(llvm::AttrBuilder(module.getContext(), kernel.getAttributes().getFnAttrs()));
  run->takeName(&kernel);
  // The kernel's lines stay as they are when it is inlined, since its call has none.
  run->setSubprogram(kernel.getSubprogram());
  kernel.setSubprogram(nullptr);
  kernel.setLinkage(llvm::GlobalValue::InternalLinkage);
  kernel.addFnAttr(llvm::Attribute::AlwaysInline);

  builder.SetInsertPoint(llvm::BasicBlock::Create(module.getContext(), "", run));
  builder.SetInsertPoint(builder.CreateRetVoid());
  const auto field = [&](llvm::Type* of, Value* object, size_t offset) -> Value* {
    return MarkInvariant(
        builder.CreateLoad(of, builder.CreateInBoundsPtrAdd(object, builder.getInt64(offset))));
  };
  Value* warp = run->getArg(0);
  Value* block = field(builder.getPtrTy(), warp, offsetof(Warp, block));
  Value* threads = unit.block[0] != 0
                       ? builder.getInt32(unit.block[0] * unit.block[1] * unit.block[2])
                       : field(builder.getInt32Ty(), block, offsetof(Block, threads));
  Value* lanes = builder.getInt32(unit.warp_size);

  Value* index = nullptr;
  if (suspends) {
    index = field(builder.getInt32Ty(), warp, offsetof(Warp, index));
  } else {
    Value* warps =
        builder.CreateUDiv(builder.CreateAdd(threads, builder.getInt32(unit.warp_size - 1)), lanes);
    const auto [body, counter] =
        llvm::SplitBlockAndInsertSimpleForLoop(warps, builder.GetInsertPoint());
    builder.SetInsertPoint(body);
    index = counter;
  }
  Value* end = builder.CreateMul(builder.CreateAdd(index, builder.getInt32(1)), lanes);
  Value* absent = builder.CreateBinaryIntrinsic(llvm::Intrinsic::usub_sat, end, threads);
  llvm::Type* mask_type = builder.getIntNTy(unit.warp_size);
  Value* mask = builder.CreateLShr(llvm::Constant::getAllOnesValue(mask_type),
                                   builder.CreateZExt(absent, mask_type));
  mask = builder.CreateTrunc(mask, kernel.getArg(kMaskParameter)->getType());
  builder.CreateCall(&kernel, {warp, block, index, mask});
  if (suspends) builder.CreateCall(module.getOrInsertFunction("__tripod_cpu_exit", type), warp);
  return run;
}

}  // namespace

void AddEntry(llvm::Function& kernel, const Unit& unit, Suspension suspension,
              uint64_t shared_bytes, unsigned block_axis) {
  llvm::IRBuilder<> constants(kernel.getContext());
  llvm::Constant* descriptor = llvm::ConstantStruct::getAnon({
      constants.getInt32(std::min<uint64_t>(shared_bytes, UINT32_MAX)),
      constants.getInt32(suspension.suspends ? 1 : 0),
      constants.getInt32(suspension.polls ? 1 : 0),
      constants.getInt32(block_axis),
      CreateRun(kernel, unit, suspension.suspends),
  });
  auto* symbol = llvm::cast<llvm::GlobalVariable>(
      kernel.getParent()->getOrInsertGlobal(kKernelSymbol, descriptor->getType()));
  symbol->setInitializer(descriptor);
  symbol->setConstant(true);
}

}  // namespace tripod::cpu
