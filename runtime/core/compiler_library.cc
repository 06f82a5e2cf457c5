// The compiler, which is large, and loaded only when a unit must be lowered.

#include "runtime/core/compiler_library.h"

#include <dlfcn.h>

#include <filesystem>

#include "compiler/library.h"

namespace tripod {
namespace {

constexpr char kBuildId[] = {
#embed "compiler/build_id.txt"
};

// The compiler lies beside this library. The path is fixed at load time, because the loader's may
// be relative, and the program may change its directory.
const std::filesystem::path& kCompilerPath = *[] {
  Dl_info self;
  dladdr(kBuildId, &self);
  std::error_code ignored;
  return new auto(std::filesystem::canonical(self.dli_fname, ignored)
                      .replace_filename("libtripod_compiler.so"));
}();

Result<decltype(&TripodLower)> Load() {
  void* library = dlopen(kCompilerPath.c_str(), RTLD_NOW | RTLD_LOCAL);
  void* entry = library ? dlsym(library, "TripodLower") : nullptr;
  if (!entry) {
    return Fail(Code::kNoBinary,
                "there is no ready or cached code, and the compiler cannot be loaded: {}",
                dlerror());
  }
  return reinterpret_cast<decltype(&TripodLower)>(entry);
}

}  // namespace

std::string_view CompilerBuildId() { return {kBuildId, sizeof(kBuildId)}; }

Result<std::string> LowerWithCompiler(std::string_view bitcode, const Unit& unit) {
  static const auto& lower = *new auto(Load());
  if (!lower) return Propagate(lower);
  const TripodUnit request = {.target = unit.target.c_str(),
                              .kernel = unit.kernel.c_str(),
                              .group = unit.group,
                              .warp_size = unit.warp_size,
                              .row_lanes = unit.row_lanes,
                              .block = {unit.block[0], unit.block[1], unit.block[2]}};
  const TripodSink keep = [](void* output, const char* bytes, size_t size) {
    static_cast<std::string*>(output)->assign(bytes, size);
  };
  std::string output;
  const int code = (*lower)(bitcode.data(), bitcode.size(), &request, keep, &output);
  if (code != 0) return Fail(static_cast<Code>(code), "{}", output);
  return output;
}

}  // namespace tripod
