// The options of hiprtcCompileProgram.

#ifndef TRIPOD_COMPILER_RTC_OPTIONS_H_
#define TRIPOD_COMPILER_RTC_OPTIONS_H_

#include <string>

#include "compiler/frontend/clang.h"
#include "formats/amd_target.h"
#include "support/result.h"

namespace tripod::rtc {

struct Options {
  // Tells the built-in header, precompiled for `language` and `processor`, from any other.
  [[nodiscard]] std::string PrecompiledName(const AmdProcessor* processor = nullptr) const;

  Arguments all;                // For clang's driver.
  Arguments language;           // Those of them that may change what the built-in header means.
  bool needs_64_lanes = false;  // Then every source counts as asking.
  Processors processors;        // For a source that asks.
  bool relocatable = false;
  bool builtin_header = true;
};

Result<Options> ParseOptions(const Arguments& arguments);

}  // namespace tripod::rtc

#endif  // TRIPOD_COMPILER_RTC_OPTIONS_H_
