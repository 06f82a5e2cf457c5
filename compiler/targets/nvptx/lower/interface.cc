// How kernels and variables look to NVIDIA's driver.

#include "compiler/targets/nvptx/lower/interface.h"

#include <llvm/IR/Constants.h>
#include <llvm/IR/Module.h>

#include "compiler/ir/conventions.h"
#include "device_lib/targets/print_channel.h"
#include "formats/unit.h"

namespace tripod::nvptx {
namespace {

void AdaptKernel(llvm::Function& kernel, uint64_t max_threads) {
  kernel.setCallingConv(llvm::CallingConv::PTX_Kernel);
  if (max_threads < kMaxBlockThreads) kernel.addFnAttr("nvvm.maxntid", std::to_string(max_threads));
  for (llvm::Argument& argument : kernel.args()) {
    if (!argument.hasByRefAttr()) continue;
    argument.addAttr(
        llvm::Attribute::getWithByValType(kernel.getContext(), argument.getParamByRefType()));
    argument.removeAttr(llvm::Attribute::ByRef);
  }
}

}  // namespace

Placement PlaceVariables() {
  return [used = uint64_t{0}](const llvm::GlobalVariable& variable) mutable {
    if (GetMark(variable, kSharedMark)) return kSharedSpace;
    if (variable.getAddressSpace() != kConstantSpace || !GetMark(variable, kVisibleMark))
      return kGlobalSpace;
    const llvm::DataLayout& layout = variable.getDataLayout();
    const uint64_t end = llvm::alignTo(used, layout.getPreferredAlign(&variable)) +
                         layout.getTypeAllocSize(variable.getValueType());
    if (end > kBankBytes) return kGlobalSpace;
    used = end;
    return kConstantSpace;
  };
}

void AdaptInterface(llvm::Module& module) {
  constexpr llvm::Align kWidestType = llvm::Align::Constant<16>();
  for (llvm::GlobalObject& object : module.global_objects()) {
    if (const auto max_threads = GetMark(object, kKernelMark)) {
      AdaptKernel(llvm::cast<llvm::Function>(object), *max_threads);
    } else if (object.isDeclaration()) {
      if (!GetMark(object, kSharedMark)) continue;
      // Programs cast dynamic shared memory to whatever they keep in it.
      auto& dynamic = llvm::cast<llvm::GlobalVariable>(object);
      dynamic.setAlignment(std::max(dynamic.getAlign().valueOrOne(), kWidestType));
    } else if (!GetMark(object, kVisibleMark)) {
      object.setLinkage(llvm::GlobalValue::InternalLinkage);
    }
    if (object.hasName()) object.setName(PtxName(object.getName()));
  }
}

void DefinePrintChannel(llvm::Module& module) {
  llvm::GlobalVariable* channel = module.getNamedGlobal(kPrintChannelSymbol);
  if (!channel) return;
  channel->setInitializer(llvm::Constant::getNullValue(channel->getValueType()));
  channel->setExternallyInitialized(true);
}

}  // namespace tripod::nvptx
