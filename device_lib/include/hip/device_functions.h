// An older name for part of hip_runtime.h.

#ifndef TRIPOD_HIP_DEVICE_FUNCTIONS_H_
#define TRIPOD_HIP_DEVICE_FUNCTIONS_H_

#include <hip/hip_runtime.h>

#endif  // TRIPOD_HIP_DEVICE_FUNCTIONS_H_
