// The CPU as a device.

#ifndef TRIPOD_RUNTIME_BACKENDS_CPU_DEVICE_H_
#define TRIPOD_RUNTIME_BACKENDS_CPU_DEVICE_H_

#include "runtime/core/backend/device.h"

namespace tripod::cpu {

// Fails only if a TRIPOD_CPU_ variable has a bad value.
Result<backend::Devices> OpenDevices(const Processors& wanted);

}  // namespace tripod::cpu

#endif  // TRIPOD_RUNTIME_BACKENDS_CPU_DEVICE_H_
