// The options of hiprtcCompileProgram: hipcc's, with no precompiled code.

#include "compiler/rtc/options.h"

#include <clang/Driver/Options.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Option/ArgList.h>
#include <llvm/Support/Regex.h>

#include "compiler/driver/options.h"
#include "formats/image.h"

namespace tripod::rtc {
namespace {

namespace id = clang::driver::options;

bool ChoosesTarget(std::string_view argument) {
  return argument.starts_with("--gpu-architecture=") || argument.starts_with("--offload-arch=") ||
         argument.starts_with("--amdgpu-target=") || argument.starts_with("-arch=");
}

// Programs pass on the folders that `hipcc -v` lists. Clang's would hide hiprtc's own copies, each
// of which leads to the system's header of its name.
bool NamesClangsHeaders(const llvm::opt::Arg& argument) {
  return (argument.getOption().matches(id::OPT_I) ||
          argument.getOption().matches(id::OPT_isystem)) &&
         llvm::Regex("/clang/[0-9.]+/include(/cuda_wrappers)?/*$").match(argument.getValue());
}

bool AffectsHeader(const llvm::opt::Arg& argument) {
  const auto is = [&](auto... ids) { return (argument.getOption().matches(ids) || ...); };
  if (is(id::OPT_D, id::OPT_U)) {
    const std::string_view macro = llvm::StringRef(argument.getValue()).split('=').first;
    return macro.contains("HIP") || macro == "NDEBUG";
  }
  // Tripod's attributes are added as code is generated.
  if (is(id::OPT_Xclang)) {
    const std::string_view word = argument.getValue();
    return word != "-default-function-attr" && !word.starts_with("tripod-");
  }
  return !is(id::OPT_I_Group, id::OPT_clang_i_Group, id::OPT_W_Group, id::OPT_w, id::OPT_R_Group,
             id::OPT_g_Group);
}

}  // namespace

std::string Options::PrecompiledName(const AmdProcessor* processor) const {
  std::string name = Tagged("precompiled", processor ? processor->name : "");
  for (const std::string& option : language) name += "\n" + option;
  return name;
}

Result<Options> ParseOptions(const Arguments& arguments) {
  Options options;
  Arguments kept;
  for (const std::string& argument : arguments) {
    if (argument == "--hiprtc-no-builtin-header") {
      options.builtin_header = false;
    } else if (ChoosesTarget(argument)) {
      for (const llvm::StringRef name :
           llvm::split(llvm::StringRef(argument).split('=').second, ',')) {
        const auto target = AmdTarget::Parse(name);
        if (target && !llvm::is_contained(options.processors, target->processor))
          options.processors.push_back(target->processor);
      }
    } else if (!argument.empty() && argument != "-hip-pch") {
      kept.push_back(argument);
    }
  }
  const Result<HipccOptions> parsed = ParseHipccOptions(kept, Program::kHipcc);
  if (!parsed) return Propagate(parsed);
  if (!parsed->sources.empty()) return InvalidValue("'{}' is not an option", parsed->sources[0]);

  options.relocatable = parsed->relocatable;
  options.needs_64_lanes = parsed->image.needs_64_lanes;
  if (options.needs_64_lanes && llvm::any_of(options.processors, [](const AmdProcessor* each) {
        return each->wave_size() != 64;
      }))
    return InvalidValue(
        "-mwavefrontsize64 is not supported for a processor whose waves have 32 lanes");

  unsigned index = 0;
  unsigned missing = 0;
  const llvm::opt::InputArgList list = clang::driver::getDriverOptTable().ParseArgs(
      CStrings(parsed->device), index, missing, llvm::opt::Visibility(id::ClangOption));
  llvm::opt::ArgStringList all;
  llvm::opt::ArgStringList words;
  for (const llvm::opt::Arg* argument : list) {
    if (NamesClangsHeaders(*argument)) {
      if (!llvm::StringRef(argument->getValue()).contains("cuda_wrappers"))
        all.append({"-idirafter", argument->getValue()});
      continue;
    }
    argument->render(list, all);
    if (AffectsHeader(*argument)) argument->render(list, words);
  }
  options.all.assign(all.begin(), all.end());
  options.language.assign(words.begin(), words.end());
  // A precompiled header replaces clang's own macros, this among them, with those that it saw.
  if (options.relocatable) options.all.emplace_back("-D__CLANG_RDC__");
  return options;
}

}  // namespace tripod::rtc
