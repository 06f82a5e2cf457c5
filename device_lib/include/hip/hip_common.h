// Chooses the platform: Tripod's own runtime, unless the build asks for CUDA's.

#ifndef TRIPOD_HIP_HIP_COMMON_H_
#define TRIPOD_HIP_HIP_COMMON_H_

#include <hip/hip_version.h>

#if !defined(__HIP_PLATFORM_AMD__) && !defined(__HIP_PLATFORM_NVIDIA__)
#ifdef __NVCC__
#define __HIP_PLATFORM_NVIDIA__ 1
#else
#define __HIP_PLATFORM_AMD__ 1
#endif
#endif

#if defined(__HIP_PLATFORM_AMD__) && defined(__HIP_PLATFORM_NVIDIA__)
#error "Define only one of __HIP_PLATFORM_AMD__ and __HIP_PLATFORM_NVIDIA__"
#endif

#if defined(__CUDA_ARCH__) && !defined(__HIP_DEVICE_COMPILE__)
#define __HIP_DEVICE_COMPILE__ 1
#endif

#endif  // TRIPOD_HIP_HIP_COMMON_H_
