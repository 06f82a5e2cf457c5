// hipcc's command line.

#ifndef TRIPOD_COMPILER_DRIVER_OPTIONS_H_
#define TRIPOD_COMPILER_DRIVER_OPTIONS_H_

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "compiler/frontend/clang.h"
#include "formats/amd_target.h"
#include "support/result.h"

namespace tripod {

// What to make of the device code.
struct ImageOptions {
  std::vector<std::string> targets;  // Of precompiled code.
  std::vector<std::string> named;    // The same, with those that get none.
  Processors processors;             // Those that the options name.
  bool native = false;               // This machine's devices too, as when none is named.
  bool spirv = false;                // amdgcnspirv: an untagged image, even if the source asks.
  bool needs_64_lanes =
      false;  // -mwavefrontsize64: tagged images, even if the source does not ask.
  bool portable = true;
  bool compressed = false;
};

// The name that hipcc was run by. As clang, it compiles only .hip files and `-x hip` as HIP.
enum class Program : uint8_t { kHipcc, kClang, kClangCxx, kClangCpp };

struct HipccOptions {
  Arguments host;    // For clang's driver, with each input's language spelled out.
  Arguments device;  // The same without inputs, outputs or phases.
  ImageOptions image;
  bool relocatable = false;  // -fgpu-rdc
  bool links_runtime = false;
  bool links_device_code = false;
  bool host_only = false;
  // --genco: `sources` become one code object, for hipModuleLoad.
  bool device_only = false;
  bool bitcode = false;  // Or with -emit-llvm, bitcode for a link at run time.
  bool as_text = false;  // Or with -S, assembly or IR.
  bool bundled = true;   // Or with --no-gpu-bundle-output, one AMD target's code object alone.
  // With that: -E, -M, -MM or -fsyntax-only, which make no code, or else nothing.
  std::string early_phase;
  Arguments dependency_options;  // -MD and its kin.
  std::vector<std::string> sources;
  std::string output;
  std::optional<std::filesystem::path> temporaries;  // The folder for -save-temps.
  bool version = false;
  bool help = false;
  bool quiet = false;  // -w
  std::vector<std::string> warnings;
};

// `arguments` has no program name. Response files are expanded.
Result<HipccOptions> ParseHipccOptions(const Arguments& arguments, Program program);

}  // namespace tripod

#endif  // TRIPOD_COMPILER_DRIVER_OPTIONS_H_
