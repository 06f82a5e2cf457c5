// The compiler, which is large, and loaded only when the cache has no answer.

#include "compiler/client/compiler_library.h"

#include <dlfcn.h>

#include <filesystem>

#include "compiler/library.h"
#include "support/installation.h"

namespace tripod {
namespace {

constexpr char kBuildId[] = {
#embed "compiler/build_id.txt"
};

const std::filesystem::path& kCompilerPath =
    *new auto(BesideLibraryOf(kBuildId, "libtripod_compiler.so"));

template <typename Function>
Result<Function*> Load(const char* name) {
  void* library = dlopen(kCompilerPath.c_str(), RTLD_NOW | RTLD_LOCAL);
  void* entry = library ? dlsym(library, name) : nullptr;
  if (!entry) {
    return Fail(Code::kNoBinary,
                "there is no precompiled or cached code, and the compiler cannot be loaded: {}",
                dlerror());
  }
  return reinterpret_cast<Function*>(entry);
}

void Keep(void* output, const char* bytes, size_t size) {
  static_cast<std::string*>(output)->assign(bytes, size);
}

rtc::Reply Ask(const char* name, const rtc::Request& request) {
  const auto serve = Load<decltype(TripodCompile)>(name);
  if (!serve) return {.log = serve.error().message};
  const std::string bytes = Encode(request);
  std::string reply;
  (*serve)(bytes.data(), bytes.size(), Keep, &reply);
  return rtc::DecodeReply(reply);
}

Result<std::string> Ask(const char* name, const PortableImage& image, const Unit& unit) {
  const auto serve = Load<decltype(TripodLower)>(name);
  if (!serve) return Propagate(serve);
  const std::string facts = unit.facts ? Encode(*unit.facts) : "";
  const TripodUnit request = {.target = unit.target.c_str(),
                              .kernel = unit.kernel.c_str(),
                              .group = unit.group,
                              .warp_size = unit.warp_size,
                              .row_lanes = unit.row_lanes,
                              .block = {unit.block[0], unit.block[1], unit.block[2]},
                              .observed = unit.observed,
                              .is_outline = unit.is_outline,
                              .facts = facts.c_str()};
  std::string output;
  const int code = (*serve)(image.bitcode.data(), image.bitcode.size(), image.hash.c_str(),
                            &request, Keep, &output);
  if (code != 0) return Fail(static_cast<Code>(code), "{}", output);
  return output;
}

}  // namespace

std::string BesideCompiler(const char* name) { return kCompilerPath.parent_path() / name; }

std::string_view CompilerBuildId() { return {kBuildId, sizeof(kBuildId)}; }

Result<std::string> LowerWithCompiler(const PortableImage& image, const Unit& unit) {
  return Ask("TripodLower", image, unit);
}

Result<KernelSurvey> SurveyWithCompiler(const PortableImage& image, const Unit& unit) {
  return Ask("TripodSurvey", image, unit).transform(DecodeSurvey);
}

std::string SourceLineWithCompiler(const char* binary, uint64_t address) {
  std::string line;
  if (const auto find = Load<decltype(TripodSourceLine)>("TripodSourceLine"))
    (*find)(binary, address, Keep, &line);
  return line;
}

rtc::Reply CompileWithCompiler(const rtc::Request& request) {
  return Ask("TripodCompile", request);
}

rtc::Reply BuildOpenClWithCompiler(const rtc::Request& request) {
  return Ask("TripodBuildOpenCl", request);
}

rtc::Reply LinkWithCompiler(const rtc::Request& request) { return Ask("TripodLink", request); }

}  // namespace tripod
