// Finds what only an AMD GPU could run.

#include "compiler/passes/check_portable.h"

#include <llvm/Demangle/Demangle.h>
#include <llvm/IR/InlineAsm.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/InstrTypes.h>
#include <llvm/IR/Intrinsics.h>
#include <llvm/IR/Module.h>

namespace tripod {

Status CheckPortable(const llvm::Module& module, std::string_view target) {
  for (const llvm::Function& function : module) {
    for (const llvm::Instruction& instruction : llvm::instructions(function)) {
      const auto* call = llvm::dyn_cast<llvm::CallBase>(&instruction);
      if (!call) continue;
      std::string what;
      if (const auto* assembly = llvm::dyn_cast<llvm::InlineAsm>(call->getCalledOperand())) {
        if (assembly->getAsmString().starts_with("/* device_lib */")) continue;
        // An empty statement with no operands only holds the optimiser back.
        if (assembly->getAsmString().empty() && call->arg_empty() && call->getType()->isVoidTy()) {
          continue;
        }
        what = std::format("the inline assembly \"{}\"", assembly->getAsmString().str());
      } else if (call->getCalledOperand()->getName().starts_with("llvm.amdgcn.")) {
        std::string name =
            llvm::Intrinsic::getBaseName(call->getIntrinsicID()).drop_front(strlen("llvm")).str();
        std::ranges::replace(name, '.', '_');
        what = "__builtin" + name;
      } else {
        continue;
      }
      return Fail(Code::kNotSupported, "{} uses {}, which cannot run on {}",
                  llvm::demangle(function.getName()), what, target);
    }
  }
  return {};
}

}  // namespace tripod
