// Builds the offload bundle that a host object embeds.

#ifndef TRIPOD_COMPILER_DRIVER_FAT_BINARY_H_
#define TRIPOD_COMPILER_DRIVER_FAT_BINARY_H_

#include <span>
#include <string>

#include "compiler/driver/options.h"
#include "support/result.h"

namespace tripod {

// Links clang's device `modules` into an image, and bundles it with the ready code asked for.
Result<std::string> BuildFatBinary(std::span<const std::string> modules,
                                   const ImageOptions& options);

}  // namespace tripod

#endif  // TRIPOD_COMPILER_DRIVER_FAT_BINARY_H_
