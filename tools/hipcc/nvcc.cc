// hipcc's command line, put into nvcc's words.

#include "tools/hipcc/nvcc.h"

#include <algorithm>
#include <array>
#include <filesystem>
#include <map>
#include <optional>
#include <string_view>

#include "support/environment.h"

namespace tripod {
namespace {

bool HasExtension(const std::string& argument, std::initializer_list<std::string_view> extensions) {
  return !argument.starts_with('-') &&
         std::ranges::contains(extensions,
                               Folded(std::filesystem::path(argument).extension().string()));
}

// What nvcc calls an option of clang's. With no words, nvcc does as much unasked, or it only tunes
// AMD's tool chain.
std::optional<std::vector<std::string>> Translate(std::string_view option) {
  static const std::map<std::string_view, std::vector<std::string>> kTable = {
      {"-fgpu-rdc", {"-rdc=true"}},
      {"-fno-gpu-rdc", {"-rdc=false"}},
      {"-lhiprtc", {"-lnvrtc"}},
      {"-ffast-math", {"--use_fast_math"}},
      {"-fgpu-flush-denormals-to-zero", {"-ftz=true"}},
      {"-fcuda-flush-denormals-to-zero", {"-ftz=true"}},
      {"-ffp-contract=off", {"-fmad=false", "-Xcompiler=-ffp-contract=off"}},
      {"-fno-hip-fp32-correctly-rounded-divide-sqrt", {"-prec-div=false", "-prec-sqrt=false"}},
      {"-fgpu-default-stream=per-thread", {"--default-stream=per-thread"}},
      {"-save-temps", {"--keep"}},
      {"--genco", {"--fatbin"}},
      {"--device-math=fast", {}},
      {"-munsafe-fp-atomics", {}},
      {"-mno-unsafe-fp-atomics", {}},
      {"--hip-link", {}},
      {"--offload-compress", {}}};
  if (option.starts_with("-parallel-jobs=") || option.starts_with("--rocm-path="))
    return std::vector<std::string>();
  const auto found = kTable.find(option);
  return found == kTable.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace

std::vector<std::string> NvccArguments(const std::string& include,
                                       const std::vector<std::string>& arguments) {
  constexpr std::string_view kArch = "--offload-arch=";
  // HIP has device lambdas, and lets kernels call what is constexpr.
  std::vector<std::string> words = {
      "-forward-unknown-to-host-compiler", "--extended-lambda", "--expt-relaxed-constexpr",
      "-D__HIP_PLATFORM_NVIDIA__",         "-isystem",          include};
  // With -isystem, it would come after the toolkit's own folder.
  words.push_back("-I" + include + "/hip/nvidia_detail/overlay");
  const auto is_source = [](const std::string& each) {
    return HasExtension(each, {".hip", ".cu", ".cpp", ".cc", ".cxx"});
  };
  const bool compiles = std::ranges::any_of(arguments, is_source);
  if (compiles) words.insert(words.end(), {"-x", "cu"});

  for (size_t i = 0; i < arguments.size(); ++i) {
    const std::string& argument = arguments[i];
    const bool has_value = i + 1 < arguments.size();
    if (has_value && (argument == "-o" || argument == "-MT" || argument == "-Xcompiler" ||
                      argument == "-Xlinker")) {
      words.insert(words.end(), {argument, arguments[++i]});
    } else if (has_value && argument == "-x") {
      if (!compiles) words.insert(words.end(), {"-x", "cu"});
      ++i;
    } else if (argument.starts_with(kArch)) {
      words.push_back("-arch=" + argument.substr(kArch.size()));
    } else if (has_value && argument == "-mllvm") {
      ++i;
    } else if (const auto translated = Translate(argument)) {
      words.insert(words.end(), translated->begin(), translated->end());
    } else if (argument.starts_with("-Wl,")) {
      words.push_back("-Xlinker=" + argument.substr(4));
    } else if (compiles && HasExtension(argument, {".o", ".a", ".so"})) {
      // -x applies to every input, so these must not look like inputs.
      words.push_back("-Xlinker=" + argument);
    } else if (argument == "-pthread" || argument.starts_with("-fopenmp") || argument == "-fPIC" ||
               argument.starts_with("-march=") || argument == "-Wall" || argument == "-Wextra") {
      words.push_back("-Xcompiler=" + argument);
    } else {
      words.push_back(argument);
    }
  }
  return words;
}

}  // namespace tripod
