// hipconfig: tells build systems where the installation is and how to compile against it.

#include <getopt.h>
#include <hip/hip_version.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <filesystem>
#include <format>
#include <string>
#include <vector>

#include "support/environment.h"
#include "support/version.h"

namespace {

using tripod::Environment;

struct Setting {
  char letter;
  const char* option;
  const char* label;
  std::string value;
};

std::vector<Setting> Settings(const std::string& prefix, bool nvidia) {
  const std::string cuda(Environment("CUDA_PATH").empty() ? "/usr/local/cuda"
                                                          : Environment("CUDA_PATH"));
  const std::string flags =
      nvidia ? std::format(
                   " -D__HIP_PLATFORM_NVCC__= -D__HIP_PLATFORM_NVIDIA__= -I{}/include -I{}/include",
                   prefix, cuda)
             : std::format(" -D__HIP_PLATFORM_HCC__= -D__HIP_PLATFORM_AMD__= -I{}/include", prefix);
  return {
      {'v', "version", "HIP version",
       std::format("{}.{}.{}-tripod", HIP_VERSION_MAJOR, HIP_VERSION_MINOR, HIP_VERSION_PATCH)},
      {'t', "tripod-version", "Tripod version", std::string(tripod::kVersion)},
      {'p', "path", "HIP_PATH", prefix},
      {'R', "rocmpath", "ROCM_PATH", prefix},
      {'c', "compiler", "HIP_COMPILER", nvidia ? "nvcc" : "clang"},
      {'P', "platform", "HIP_PLATFORM", nvidia ? "nvidia" : "amd"},
      {'r', "runtime", "HIP_RUNTIME", nvidia ? "cuda" : "rocclr"},
      {'C', "cpp_config", "CPP_CONFIG", flags},
      {'l', "hipclangpath", "HIP_CLANG_PATH", prefix + "/lib/llvm/bin"},
  };
}

std::string Help(const std::vector<Setting>& settings) {
  std::string text = "usage: hipconfig [OPTIONS]\n\n";
  for (const Setting& each : settings)
    text += std::format("  -{}, --{:<16}print {}\n", each.letter, each.option, each.label);
  return text +
         "  -f, --full            print all of them, as without options\n"
         "  -n, --newline         end with a newline\n"
         "      --check           check that the installation is whole\n";
}

std::string Full(const std::vector<Setting>& settings) {
  std::string text = std::format("HIP version: {}\n\n==hipconfig\n", settings.front().value);
  for (size_t i = 1; i < settings.size(); ++i)
    text += std::format("{:<19}:{}\n", settings[i].label, settings[i].value);
  text += "\n== Environment Variables\n";
  for (char** variable = environ; *variable; ++variable) {
    const std::string_view line = *variable;
    const auto starts = [&](auto... heads) { return (line.starts_with(heads) || ...); };
    if (starts("PATH=", "LD_LIBRARY_PATH=", "HIP", "HSA_", "CUDA_", "TRIPOD_"))
      text += std::format("{}\n", line);
  }
  return text;
}

bool Check(const std::filesystem::path& prefix, std::string& text) {
  bool whole = true;
  for (const char* part :
       {"bin/hipcc", "include/hip/hip_runtime.h", "lib/libamdhip64.so.7", "lib/libhiprtc.so.7",
        "lib/libhiprtc-builtins.so.7", "lib/libtripod_compiler.so", "lib/llvm/bin/clang++"}) {
    const bool found = access((prefix / part).c_str(), R_OK) == 0;
    text += std::format("{:<70}{}\n", std::format("check {}...", part), found ? "good" : "FAIL");
    whole &= found;
  }
  return whole;
}

}  // namespace

int main(int argc, char** argv) {
  const std::string platform(tripod::Setting("HIP_PLATFORM"));
  if (!platform.empty() && platform != "amd" && platform != "nvidia") {
    std::fprintf(stderr, "hipconfig: error: HIP_PLATFORM is '%s', but must be amd or nvidia\n",
                 platform.c_str());
    return 1;
  }
  const auto prefix = std::filesystem::canonical("/proc/self/exe").parent_path().parent_path();
  const std::vector<Setting> settings = Settings(prefix, platform == "nvidia");
  std::string letters = "fnh";
  std::vector<option> names = {{"full", no_argument, nullptr, 'f'},
                               {"newline", no_argument, nullptr, 'n'},
                               {"help", no_argument, nullptr, 'h'},
                               {"check", no_argument, nullptr, 'k'}};
  for (const Setting& each : settings) {
    letters += each.letter;
    names.push_back({each.option, no_argument, nullptr, each.letter});
  }
  names.emplace_back();

  std::string text;
  bool newline = false;
  bool whole = true;
  for (int letter;
       (letter = getopt_long(argc, argv, letters.c_str(), names.data(), nullptr)) != -1;) {
    if (letter == '?') return 1;
    if (const auto found = std::ranges::find(settings, letter, &Setting::letter);
        found != settings.end())
      text += found->value;
    if (letter == 'f') text += Full(settings);
    if (letter == 'h') text += Help(settings);
    if (letter == 'k') whole = Check(prefix, text);
    newline |= letter == 'n';
  }
  if (optind < argc) {
    std::fprintf(stderr, "hipconfig: error: '%s' is not an option\n", argv[optind]);
    return 1;
  }
  std::printf("%s%s", (text.empty() ? Full(settings) : text).c_str(), newline ? "\n" : "");
  return whole ? 0 : 1;
}
