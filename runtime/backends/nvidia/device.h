// NVIDIA GPUs as devices.

#ifndef TRIPOD_RUNTIME_BACKENDS_NVIDIA_DEVICE_H_
#define TRIPOD_RUNTIME_BACKENDS_NVIDIA_DEVICE_H_

#include "runtime/core/backend/device.h"

namespace tripod::nvidia {

// Gives the GPUs of compute capability 7.0 and later.
Result<backend::Devices> OpenDevices(const Processors& wanted);

}  // namespace tripod::nvidia

#endif  // TRIPOD_RUNTIME_BACKENDS_NVIDIA_DEVICE_H_
