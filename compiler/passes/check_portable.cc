// Finds what only an AMD GPU could run.

#include "compiler/passes/check_portable.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Demangle/Demangle.h>
#include <llvm/IR/InlineAsm.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/InstrTypes.h>
#include <llvm/IR/Intrinsics.h>
#include <llvm/IR/Module.h>

#include "compiler/builtins/device_library.h"
#include "compiler/ir/conventions.h"
#include "compiler/passes/lower_amd_builtins.h"
#include "compiler/passes/lower_assembly.h"

namespace tripod {

namespace {

std::vector<const llvm::CallBase*> CallsForAmd(const llvm::Module& module) {
  std::vector<const llvm::CallBase*> calls;
  for (const llvm::Function& function : module) {
    for (const llvm::Instruction& instruction : llvm::instructions(function)) {
      const auto* call = llvm::dyn_cast<llvm::CallBase>(&instruction);
      if (!call) continue;
      if (const auto* assembly = llvm::dyn_cast<llvm::InlineAsm>(call->getCalledOperand())) {
        // An empty statement with no operands only holds the optimiser back.
        const bool is_empty =
            assembly->getAsmString().empty() && call->arg_empty() && call->getType()->isVoidTy();
        if (!is_empty && !assembly->getAsmString().starts_with(kOwnAssembly)) calls.push_back(call);
      } else if (call->getCalledOperand()->getName().starts_with("llvm.amdgcn.")) {
        calls.push_back(call);
      }
    }
  }
  return calls;
}

std::string Describe(const llvm::CallBase& call) {
  if (const auto* assembly = llvm::dyn_cast<llvm::InlineAsm>(call.getCalledOperand())) {
    llvm::SmallVector<llvm::StringRef> words;
    llvm::SplitString(assembly->getAsmString(), words);
    return std::format("the inline assembly \"{}\"", llvm::join(words, " "));
  }
  std::string name =
      llvm::Intrinsic::getBaseName(call.getIntrinsicID()).drop_front(strlen("llvm")).str();
  std::ranges::replace(name, '.', '_');
  return "__builtin" + name;
}

}  // namespace

Status CheckPortable(const llvm::Module& module, std::string_view target) {
  const std::vector<const llvm::CallBase*> calls = CallsForAmd(module);
  if (calls.empty()) return {};
  return Fail(Code::kNotSupported, "{} uses {}, which cannot run on {}",
              llvm::demangle(calls.front()->getFunction()->getName()), Describe(*calls.front()),
              target);
}

Result<std::set<std::string>> FindOnlyOnAmd(Context& context, const llvm::Module& image) {
  std::set<std::string> names;
  const std::vector<const llvm::CallBase*> calls = CallsForAmd(image);
  if (calls.empty()) return names;
  return context.Read(AmdBuiltinsLibrary(), /*lazily=*/true).transform([&](const auto& library) {
    llvm::SmallPtrSet<const llvm::Value*, 16> seen;
    for (const llvm::CallBase* call : calls) {
      if (!seen.insert(call->getCalledOperand()).second) continue;
      if (call->isInlineAsm() ? !CanLowerAssembly(*call)
                              : !library->getFunction(NameInLibrary(*call->getCalledFunction())))
        names.insert(Describe(*call));
    }
    return names;
  });
}

}  // namespace tripod
