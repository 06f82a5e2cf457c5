// hipcc's command line, put into nvcc's words.

#include "tools/hipcc/nvcc.h"

#include <algorithm>
#include <array>
#include <filesystem>
#include <string_view>

namespace tripod {
namespace {

bool HasExtension(const std::string& argument, std::initializer_list<std::string_view> extensions) {
  return !argument.starts_with('-') &&
         std::ranges::contains(extensions, std::filesystem::path(argument).extension().string());
}

}  // namespace

std::vector<std::string> NvccArguments(const std::string& include,
                                       const std::vector<std::string>& arguments) {
  constexpr std::string_view kArch = "--offload-arch=";
  std::vector<std::string> words = {"-forward-unknown-to-host-compiler",
                                    "-D__HIP_PLATFORM_NVIDIA__", "-isystem", include};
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
    } else if (argument == "-fgpu-rdc") {
      words.emplace_back("-rdc=true");
    } else if (argument == "-lhiprtc") {
      words.emplace_back("-lnvrtc");
    } else if (argument == "-ffast-math") {
      words.emplace_back("--use_fast_math");
    } else if (argument == "--device-math=fast") {
      // That is what CUDA's library gives.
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
