// The options of OpenCL's builds.

#include "compiler/opencl/options.h"

#include <llvm/Support/CommandLine.h>
#include <llvm/Support/StringSaver.h>

#include <algorithm>

#include "compiler/frontend/math_tier.h"
#include "compiler/opencl/language.h"

namespace tripod::opencl {
namespace {

constexpr auto kMathOptions = std::to_array<std::string_view>(
    {"-cl-denorms-are-zero", "-cl-fast-relaxed-math", "-cl-finite-math-only", "-cl-no-signed-zeros",
     "-cl-unsafe-math-optimizations"});
constexpr auto kOtherOptions = std::to_array<std::string_view>(
    {"-cl-fp32-correctly-rounded-divide-sqrt", "-cl-kernel-arg-info", "-cl-mad-enable",
     "-cl-single-precision-constant", "-cl-std=CL1.0", "-cl-std=CL1.1", "-cl-std=CL1.2",
     "-cl-std=CL3.0", "-w"});
// Each of these allows what a compiler need not do.
constexpr auto kHints = std::to_array<std::string_view>(
    {"-cl-denorms-are-zero", "-cl-no-subgroup-ifp", "-cl-opt-disable", "-cl-strict-aliasing",
     "-cl-uniform-work-group-size", "-g"});

Arguments Words(std::string_view options) {
  llvm::BumpPtrAllocator storage;
  llvm::StringSaver saver(storage);
  llvm::SmallVector<const char*> words;
  llvm::cl::TokenizeGNUCommandLine(options, saver, words);
  return {words.begin(), words.end()};
}

}  // namespace

// The target is SPIR because all its pointers have 64 bits, as they will on the device. Its macros
// would make clang's header announce every extension.
Result<Arguments> CompilerArguments(std::string_view options) {
  Arguments arguments = Words(
      "-triple spir64-unknown-unknown -x cl -cl-std=CL1.2 -finclude-default-header "
      "-fdeclare-opencl-builtins "
      "-O2 -disable-llvm-passes -disable-lifetime-markers -relaxed-aliasing "
      "-ffp-contract=on -ferror-limit 19 "
      "-cl-kernel-arg-info -cl-fp32-correctly-rounded-divide-sqrt -U__SPIR -U__SPIR__ -U__SPIR64 "
      "-U__SPIR64__ "
      "-D__OPENCL_VERSION__=300 -D__IMAGE_SUPPORT__=1 -cl-ext=-all");
  for (const char* name : kExtensions) arguments.back() += std::format(",+{}", name);
  for (const char* name : kFeatures) arguments.back() += std::format(",+{}", name);
  // clang leaves the macros of some to its header, which gives them only to SPIR.
  for (const char* name : kExtensions) arguments.push_back(std::format("-D{}=1", name));
  Arguments words = Words(options);
  if (std::ranges::contains(words, "-cl-fast-relaxed-math"))
    words.insert(words.begin(), std::format("{}=fast", kMathTierOption));
  for (auto word = words.begin(); word != words.end(); ++word) {
    if (std::ranges::contains(kHints, *word)) continue;
    if (word->starts_with(kMathTierOption)) {
      const Result<std::string> attribute = MathTierAttribute(*word);
      if (!attribute) return Propagate(attribute);
      arguments.insert(arguments.end(), {"-default-function-attr", *attribute});
      continue;
    }
    const std::string start = word->substr(0, 2);
    const bool has_value = start == "-D" || start == "-U" || start == "-I";
    if (!has_value && start != "-W" && !std::ranges::contains(kMathOptions, *word) &&
        !std::ranges::contains(kOtherOptions, *word))
      return InvalidValue("'{}' is not an option of OpenCL C 1.2 or 3.0", *word);
    arguments.push_back(*word);
    if (has_value && *word == start) {
      if (++word == words.end()) return InvalidValue("{} needs a value", start);
      arguments.push_back(*word);
    }
  }
  // Clang leaves this feature's macro to the platform.
  if (std::ranges::contains(words, "-cl-std=CL3.0"))
    arguments.emplace_back("-D__opencl_c_atomic_scope_device=1");
  arguments.emplace_back("-I.");
  return arguments;
}

Result<bool> CreatesLibrary(std::string_view options) {
  const Arguments words = Words(options);
  const bool library = std::ranges::contains(words, "-create-library");
  for (const std::string& word : words) {
    const bool of_library = word == "-create-library" || word == "-enable-link-options";
    if (of_library
            ? !library
            : !std::ranges::contains(kMathOptions, word) && !std::ranges::contains(kHints, word))
      return InvalidValue("'{}' is not an option of this link", word);
  }
  return library;
}

}  // namespace tripod::opencl
