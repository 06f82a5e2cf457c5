// Writes the bundle of built-in files, with hiprtc's and OpenCL's headers precompiled.
//
//   pack OUTPUT [FOLDER: FILE...]...      Each file keeps its path from FOLDER on.

#include <cstdio>
#include <map>
#include <print>

#include "compiler/opencl/language.h"
#include "compiler/rtc/frontend.h"
#include "compiler/rtc/options.h"
#include "formats/offload_bundle.h"
#include "support/file.h"

namespace tripod {
namespace {

using Files = std::map<std::string, std::string>;

std::vector<BundleEntry> EntriesOf(const Files& files) {
  std::vector<BundleEntry> entries;
  for (const auto& [name, bytes] : files) entries.emplace_back(name, bytes);
  return entries;
}

Status Pack(std::span<char*> arguments) {
  Files files;
  std::string folder;
  for (const std::string argument : arguments.subspan(1)) {
    if (argument.ends_with(':')) {
      folder = "/" + argument.substr(0, argument.size() - 1) + "/";
      continue;
    }
    const Result<std::string> bytes = ReadFile(argument);
    if (!bytes) return Propagate(bytes);
    files[argument.substr(argument.rfind(folder) + 1)] = *bytes;
  }
  const std::vector<BundleEntry> sources = EntriesOf(files);
  std::map<std::string, Arguments> precompiled = {
      {opencl::kPrecompiledLibrary,
       {opencl::kLibraryStandard, "-include", "/hiprtc/device_lib/opencl/library.h"}}};
  for (const Arguments& usual : {Arguments(), Arguments{"-std=c++17"}}) {
    const Result<rtc::Options> options = rtc::ParseOptions(usual);
    if (!options) return Propagate(options);
    precompiled[options->PrecompiledName()] = options->language;
  }
  for (const auto& [name, options] : precompiled) {
    rtc::Frontend frontend(sources);
    const Result<std::string> header = frontend.Precompile(options);
    if (!header) return Fail(header.error().code, "{}", frontend.log());
    files[name] = *header;
  }
  for (auto& [name, bytes] : files) bytes += '\0';
  return WriteFile(arguments.front(), WriteBundle(EntriesOf(files)));
}

}  // namespace
}  // namespace tripod

int main(int argc, char** argv) {
  const tripod::Status packed = tripod::Pack({argv + 1, argv + argc});
  if (!packed) std::println(stderr, "pack: {}", packed.error().message);
  return packed ? 0 : 1;
}
