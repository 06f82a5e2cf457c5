// The kernel names in a profiler's trace.

#include "tools/demangle/trace.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Demangle/Demangle.h>

#include <memory>

namespace tripod {
namespace {

std::string Replaced(llvm::StringRef text, llvm::StringRef from, llvm::StringRef to) {
  return llvm::join(llvm::split(text, from), to);
}

// The function's name with its scope and template arguments, or nothing if it is not mangled.
std::string FunctionName(const std::string& symbol) {
  llvm::ItaniumPartialDemangler demangler;
  if (!symbol.starts_with("_Z") || demangler.partialDemangle(symbol.c_str()) ||
      !demangler.isFunction())
    return {};
  const std::unique_ptr<char, decltype(&std::free)> name(
      demangler.getFunctionName(nullptr, nullptr), std::free);
  return name ? name.get() : "";
}

// Older tool chains dropped a symbol's first underscore, wrote `$` as _EC_, and launched a kernel
// from a trampoline inside the function, or inside a functor that is named after it.
std::string Readable(llvm::StringRef word) {
  std::string name = FunctionName((word.starts_with("Z") ? "_" : "") + Replaced(word, "_EC_", "$"));
  if (name.empty()) return word.str();
  if (word.contains("cxxamp_trampoline") || word.contains("grid_launch_parm")) {
    const auto [outer, rest] = llvm::StringRef(name).split("_functor");
    const std::string wrapped = FunctionName(outer.substr(outer.rfind("_Z")).str());
    name = wrapped.empty() ? outer.split('(').first.split("::$_").first.str() : wrapped;
  }
  // Spaces part a trace's columns.
  return Replaced(name, " ", "&nbsp");
}

}  // namespace

std::string DemangleTrace(std::string_view trace) {
  std::string text;
  for (llvm::StringRef rest = trace; !rest.empty();) {
    const auto in_symbol = [](char each) {
      return llvm::isAlnum(each) || each == '_' || each == '$';
    };
    const llvm::StringRef word = rest.take_while(in_symbol);
    const llvm::StringRef gap = rest.substr(word.size()).take_until(in_symbol);
    text += Readable(word) + gap.str();
    rest = rest.substr(word.size() + gap.size());
  }
  return text;
}

}  // namespace tripod
