// Replaces AMD's builtins with the functions of device_lib/amd_builtins.

#include "compiler/passes/lower_amd_builtins.h"

#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/IntrinsicsAMDGPU.h>
#include <llvm/IR/Module.h>

#include <algorithm>

#include "compiler/builtins/device_library.h"

namespace tripod {
namespace {

bool IsAmdIntrinsic(const llvm::Function& function) {
  return function.getName().starts_with("llvm.amdgcn.");
}

bool PassesThrough(const llvm::CallBase& call) {
  namespace in = llvm::Intrinsic;
  if (call.getFunction()->hasFnAttribute("target-cpu")) return true;
  switch (call.getIntrinsicID()) {
    case in::amdgcn_ballot:
      return call.getType()->isIntegerTy(64);
    case in::amdgcn_update_dpp: {
      const uint64_t control = llvm::cast<llvm::ConstantInt>(call.getArgOperand(2))->getZExtValue();
      return control < 0x130 || control == 0x140 || control == 0x141;
    }
    case in::amdgcn_s_barrier:
    case in::amdgcn_wave_barrier:
    case in::amdgcn_s_waitcnt:
    case in::amdgcn_s_memrealtime:
      return false;
    default:
      return true;
  }
}

void Replace(llvm::CallBase& call, const llvm::Function& model) {
  llvm::IRBuilder<> builder(&call);
  // C passes a vector of one register as an integer.
  llvm::SmallVector<llvm::Value*> arguments;
  for (const auto [argument, parameter] : llvm::zip(call.args(), model.args()))
    arguments.push_back(builder.CreateBitCast(argument, parameter.getType()));
  call.replaceAllUsesWith(builder.CreateCall(
      call.getModule()->getOrInsertFunction(model.getName(), model.getFunctionType()), arguments));
  call.eraseFromParent();
}

}  // namespace

std::string NameInLibrary(const llvm::Function& intrinsic) {
  std::string name = "__tripod" + intrinsic.getName().drop_front(std::size("llvm") - 1).str();
  std::ranges::replace(name, '.', '_');
  return name;
}

Status LowerAmdBuiltins(Context& context, llvm::Module& module, bool on_amd) {
  if (llvm::none_of(module, IsAmdIntrinsic)) return {};
  const auto library = context.Read(AmdBuiltinsLibrary(), /*lazily=*/true);
  if (!library) return Propagate(library);
  for (llvm::Function* intrinsic : llvm::to_vector(llvm::make_pointer_range(module))) {
    const llvm::Function* model =
        IsAmdIntrinsic(*intrinsic) ? (*library)->getFunction(NameInLibrary(*intrinsic)) : nullptr;
    if (!model) continue;
    for (llvm::User* user : llvm::make_early_inc_range(intrinsic->users())) {
      auto& call = llvm::cast<llvm::CallBase>(*user);
      if (!on_amd || !PassesThrough(call)) Replace(call, *model);
    }
    if (intrinsic->use_empty()) intrinsic->eraseFromParent();
  }
  return context.LinkLibrary(module, AmdBuiltinsLibrary());
}

}  // namespace tripod
