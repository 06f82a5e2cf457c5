// Builds the offload bundle that a host object embeds.

#ifndef TRIPOD_COMPILER_DRIVER_FAT_BINARY_H_
#define TRIPOD_COMPILER_DRIVER_FAT_BINARY_H_

#include <span>
#include <string>
#include <vector>

#include "compiler/driver/device_module.h"
#include "compiler/driver/options.h"
#include "support/result.h"

namespace tripod {

// Links `modules` into an image for each processor that all their sources have code for, and
// bundles those with the precompiled code asked for. Adds to `warnings`.
Result<std::string> BuildFatBinary(std::span<const DeviceModule> modules,
                                   const ImageOptions& options, std::vector<std::string>& warnings);

// The precompiled code of one AMD target, with no bundle around it.
Result<std::string> BuildCodeObject(std::span<const DeviceModule> modules,
                                    const std::string& target);

}  // namespace tripod

#endif  // TRIPOD_COMPILER_DRIVER_FAT_BINARY_H_
