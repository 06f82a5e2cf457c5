// hipdemangleatp: makes the kernel names in a profiler's trace readable, in place.

#include <llvm/ADT/StringExtras.h>
#include <llvm/Demangle/Demangle.h>

#include <cstdio>
#include <string>
#include <string_view>

#include "support/file.h"
#include "support/result.h"

namespace tripod {
namespace {

constexpr char kUsage[] = "usage: hipdemangleatp TRACE.atp...\n";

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

Status DemangleFile(const std::filesystem::path& path) {
  const Result<std::string> trace = ReadFile(path);
  if (!trace) return Propagate(trace);
  if (trace->contains('\0'))
    return InvalidValue("{} is not a trace: it is not text", path.string());
  std::string text;
  for (llvm::StringRef rest = *trace; !rest.empty();) {
    const auto in_symbol = [](char each) {
      return llvm::isAlnum(each) || each == '_' || each == '$';
    };
    const llvm::StringRef word = rest.take_while(in_symbol);
    const llvm::StringRef gap = rest.substr(word.size()).take_until(in_symbol);
    text += Readable(word) + gap.str();
    rest = rest.substr(word.size() + gap.size());
  }
  if (text == *trace) return {};
  std::error_code ignored;
  return ReplaceFile(std::filesystem::canonical(path, ignored), text,
                     std::filesystem::status(path, ignored).permissions());
}

}  // namespace
}  // namespace tripod

int main(int argc, char** argv) {
  const std::string_view first = argc > 1 ? argv[1] : "";
  if (first.empty() || first == "-h" || first == "--help") {
    std::fputs(tripod::kUsage, first.empty() ? stderr : stdout);
    return first.empty() ? 1 : 0;
  }
  for (int i = 1; i < argc; ++i) {
    if (const tripod::Status done = tripod::DemangleFile(argv[i]); !done) {
      std::fprintf(stderr, "hipdemangleatp: error: %s\n", done.error().message.c_str());
      return 1;
    }
  }
  return 0;
}
