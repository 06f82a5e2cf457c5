// AMD GPUs as devices.

#ifndef TRIPOD_RUNTIME_BACKENDS_AMD_DEVICE_H_
#define TRIPOD_RUNTIME_BACKENDS_AMD_DEVICE_H_

#include "runtime/core/backend/device.h"

namespace tripod::amd {

Result<backend::Devices> OpenDevices(const Processors& wanted);

}  // namespace tripod::amd

#endif  // TRIPOD_RUNTIME_BACKENDS_AMD_DEVICE_H_
