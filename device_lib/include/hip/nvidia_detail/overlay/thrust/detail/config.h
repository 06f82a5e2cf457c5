// Makes CUDA's Thrust stand in for rocThrust, whose headers all include HIP's, and whose device
// system is called `hip`. hipcc puts this ahead of the header that the rest of Thrust starts with.

#ifndef TRIPOD_HIP_NVIDIA_DETAIL_OVERLAY_THRUST_DETAIL_CONFIG_H_
#define TRIPOD_HIP_NVIDIA_DETAIL_OVERLAY_THRUST_DETAIL_CONFIG_H_

#pragma GCC system_header

#include_next <thrust/detail/config.h>

#if THRUST_DEVICE_SYSTEM == THRUST_DEVICE_SYSTEM_CUDA && defined(THRUST_NAMESPACE_BEGIN)
#include <hip/hip_runtime.h>

THRUST_NAMESPACE_BEGIN
namespace cuda {}
namespace hip = cuda;
THRUST_NAMESPACE_END
#endif

#endif  // TRIPOD_HIP_NVIDIA_DETAIL_OVERLAY_THRUST_DETAIL_CONFIG_H_
