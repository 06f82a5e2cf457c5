// Device code as text, for -S and -save-temps.

#ifndef TRIPOD_COMPILER_DRIVER_LISTINGS_H_
#define TRIPOD_COMPILER_DRIVER_LISTINGS_H_

#include <span>
#include <string>
#include <vector>

#include "compiler/driver/device_module.h"
#include "compiler/driver/options.h"
#include "compiler/targets/targets.h"

namespace tripod {

struct Text {
  // As clang names the file: STEM-hip-TRIPLE-TARGET.s.
  [[nodiscard]] std::string FileName(const std::string& stem) const;

  std::string id;  // As in a bundle.
  Listing kind;
  std::string contents;
};

// The code of each target that the options name, or else of the first processor that they imply.
Result<std::vector<Text>> ListDeviceCode(std::span<const DeviceModule> modules,
                                         const ImageOptions& options, Listing kind);

// Does what -save-temps asks, if it was given, for the source or program at `path`. A target that
// cannot be built gets a warning.
Status SaveTemporaries(std::span<const DeviceModule> modules, HipccOptions& options,
                       const std::string& path);

}  // namespace tripod

#endif  // TRIPOD_COMPILER_DRIVER_LISTINGS_H_
