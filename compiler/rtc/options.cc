// The options of hiprtcCompileProgram: hipcc's, less those that choose a target.

#include "compiler/rtc/options.h"

#include <clang/Driver/Options.h>
#include <llvm/Option/ArgList.h>

#include "compiler/driver/options.h"

namespace tripod::rtc {
namespace {

namespace id = clang::driver::options;

// The output is portable, whichever device the program names.
bool ChoosesTarget(std::string_view argument) {
  return argument.starts_with("--gpu-architecture=") || argument.starts_with("--offload-arch=") ||
         argument.starts_with("--amdgpu-target=") || argument.starts_with("-arch=");
}

bool AffectsHeader(const llvm::opt::Arg& argument) {
  const auto is = [&](auto... ids) { return (argument.getOption().matches(ids) || ...); };
  if (is(id::OPT_D, id::OPT_U)) {
    const std::string_view macro = llvm::StringRef(argument.getValue()).split('=').first;
    return macro.contains("HIP") || macro == "NDEBUG";
  }
  return !is(id::OPT_I_Group, id::OPT_clang_i_Group, id::OPT_W_Group, id::OPT_w, id::OPT_R_Group,
             id::OPT_g_Group);
}

}  // namespace

std::string Options::PrecompiledName() const {
  std::string name = "precompiled";
  for (const std::string& option : language) name += "\n" + option;
  return name;
}

Result<Options> ParseOptions(const Arguments& arguments) {
  Options options;
  Arguments kept;
  for (const std::string& argument : arguments) {
    if (argument == "--hiprtc-no-builtin-header") {
      options.builtin_header = false;
    } else if (!argument.empty() && argument != "-hip-pch" && !ChoosesTarget(argument)) {
      kept.push_back(argument);
    }
  }
  const Result<HipccOptions> parsed = ParseHipccOptions(kept, Program::kHipcc);
  if (!parsed) return Propagate(parsed);
  if (!parsed->sources.empty()) return InvalidValue("'{}' is not an option", parsed->sources[0]);
  options.all = parsed->device;
  options.relocatable = parsed->relocatable;

  unsigned index = 0;
  unsigned missing = 0;
  const llvm::opt::InputArgList list = clang::driver::getDriverOptTable().ParseArgs(
      CStrings(options.all), index, missing, llvm::opt::Visibility(id::ClangOption));
  llvm::opt::ArgStringList words;
  for (const llvm::opt::Arg* argument : list) {
    if (AffectsHeader(*argument)) argument->render(list, words);
  }
  options.language.assign(words.begin(), words.end());
  // A precompiled header replaces clang's own macros, this among them, with those that it saw.
  if (options.relocatable) options.all.emplace_back("-D__CLANG_RDC__");
  return options;
}

}  // namespace tripod::rtc
