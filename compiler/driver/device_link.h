// -fgpu-rdc: objects carry their device bitcode, which is linked when they are.

#ifndef TRIPOD_COMPILER_DRIVER_DEVICE_LINK_H_
#define TRIPOD_COMPILER_DRIVER_DEVICE_LINK_H_

#include <string>

#include "compiler/driver/options.h"
#include "support/result.h"

namespace tripod {

// Links the device code of the objects and archives on a linker's command line. Returns an object
// that defines the fat binary they all refer to, or an empty string if they refer to none.
Result<std::string> LinkDeviceCode(const Arguments& linker_arguments, HipccOptions& options);

}  // namespace tripod

#endif  // TRIPOD_COMPILER_DRIVER_DEVICE_LINK_H_
