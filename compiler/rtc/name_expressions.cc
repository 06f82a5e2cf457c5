// Name expressions.

#include "compiler/rtc/name_expressions.h"

#include <llvm/IR/Constants.h>
#include <llvm/IR/Module.h>
#include <llvm/Transforms/Utils/ModuleUtils.h>

namespace tripod::rtc {
namespace {

std::string HolderName(size_t index) { return std::format("__tripod_name_{}", index); }

}  // namespace

std::string NameExpressionSource(std::span<const std::string> expressions) {
  // The program's last line may end in a backslash.
  std::string source = expressions.empty() ? "" : "\n\n";
  for (const auto& [index, expression] : llvm::enumerate(expressions)) {
    llvm::StringRef text = llvm::StringRef(expression).trim();
    // A cast, which chooses among overloads, gives an address by itself.
    const bool is_cast = text.starts_with("(") || text.starts_with("static_cast");
    text.consume_front("&");
    source += std::format(
        "extern \"C\" {{ __attribute__((device)) const volatile void* {} = (const volatile void*)\n"
        "#line 1 \"name expression\"\n{}{}\n; }}\n",
        HolderName(index), is_cast ? "" : "&", text.str());
  }
  return source;
}

Result<std::vector<std::string>> TakeLoweredNames(llvm::Module& module,
                                                  std::span<const std::string> expressions) {
  std::vector<std::string> names;
  std::vector<llvm::GlobalValue*> named;
  llvm::SmallPtrSet<llvm::Constant*, 4> holders;
  for (const auto& [index, expression] : llvm::enumerate(expressions)) {
    llvm::GlobalVariable* holder = module.getNamedGlobal(HolderName(index));
    auto* symbol =
        holder ? llvm::dyn_cast<llvm::GlobalValue>(holder->getInitializer()->stripPointerCasts())
               : nullptr;
    if (!symbol) return Fail(Code::kInvalidSource, "'{}' names no kernel or variable", expression);
    names.push_back(symbol->getName().str());
    named.push_back(symbol);
    holders.insert(holder);
  }
  llvm::removeFromUsedLists(module, [&](llvm::Constant* used) { return holders.contains(used); });
  llvm::appendToCompilerUsed(module, named);
  for (llvm::Constant* holder : holders) {
    holder->removeDeadConstantUsers();
    llvm::cast<llvm::GlobalVariable>(holder)->eraseFromParent();
  }
  return names;
}

}  // namespace tripod::rtc
