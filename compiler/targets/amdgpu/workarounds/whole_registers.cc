// Gives inline assembly whole registers for 16-bit operands.

#include "compiler/targets/amdgpu/workarounds/whole_registers.h"

#include <llvm/IR/InstIterator.h>
#include <llvm/IR/InstrTypes.h>
#include <llvm/IR/Module.h>

namespace tripod::amdgpu {
namespace {

bool HasAssembly(const llvm::Function& function) {
  return llvm::any_of(llvm::instructions(function), [](const llvm::Instruction& instruction) {
    const auto* call = llvm::dyn_cast<llvm::CallBase>(&instruction);
    return call && call->isInlineAsm();
  });
}

}  // namespace

void UseWholeRegisters(llvm::Module& module) {
  constexpr char kFeatures[] = "target-features";
  if (llvm::none_of(module, HasAssembly)) return;
  for (llvm::Function& function : module) {
    const llvm::StringRef features = function.getFnAttribute(kFeatures).getValueAsString();
    if (!features.empty()) function.addFnAttr(kFeatures, (features + ",-real-true16").str());
  }
}

}  // namespace tripod::amdgpu
