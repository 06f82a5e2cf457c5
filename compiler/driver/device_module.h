// What one pass of clang has made of one source's device code.

#ifndef TRIPOD_COMPILER_DRIVER_DEVICE_MODULE_H_
#define TRIPOD_COMPILER_DRIVER_DEVICE_MODULE_H_

#include <span>
#include <string>
#include <vector>

#include "formats/amd_target.h"
#include "support/result.h"

namespace tripod {

struct DeviceModule {
  [[nodiscard]] std::string_view tag() const { return processor ? processor->name : ""; }

  const AmdProcessor* processor = nullptr;  // Null if the source does not ask.
  std::string source;                       // Tells the modules of one source from the others.
  std::string bytes;                        // Bitcode, or preprocessed text.
};

// The bitcode of each of one source's modules, with its processor noted in it for a later link.
Result<std::vector<std::string>> Label(std::span<const DeviceModule> modules);

// The same as one file: the bitcode if there is one module, and else a bundle.
Result<std::string> LabelAsOne(std::span<const DeviceModule> modules);

// Takes what Label gave, or bitcode that any processor can run.
Result<std::vector<DeviceModule>> ReadLabels(std::span<const std::string> bitcodes);

}  // namespace tripod

#endif  // TRIPOD_COMPILER_DRIVER_DEVICE_MODULE_H_
