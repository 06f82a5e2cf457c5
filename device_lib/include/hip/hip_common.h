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

#ifdef __HIP_PLATFORM_NVIDIA__
#include <hip/nvidia_detail/handles.h>
#endif

#if defined(__CUDACC__) && !defined(__HIPCC__)
#define __HIPCC__ 1
#endif

#if defined(__CUDA_ARCH__) && !defined(__HIP_DEVICE_COMPILE__)
#define __HIP_DEVICE_COMPILE__ 1
#endif

// What device code may use.
#ifdef __HIP_DEVICE_COMPILE__
#define __TRIPOD_ON_DEVICE 1
#else
#define __TRIPOD_ON_DEVICE 0
#endif
#define __HIP_ARCH_HAS_GLOBAL_INT32_ATOMICS__ __TRIPOD_ON_DEVICE
#define __HIP_ARCH_HAS_GLOBAL_INT64_ATOMICS__ __TRIPOD_ON_DEVICE
#define __HIP_ARCH_HAS_GLOBAL_FLOAT_ATOMIC_EXCH__ __TRIPOD_ON_DEVICE
#define __HIP_ARCH_HAS_SHARED_INT32_ATOMICS__ __TRIPOD_ON_DEVICE
#define __HIP_ARCH_HAS_SHARED_INT64_ATOMICS__ __TRIPOD_ON_DEVICE
#define __HIP_ARCH_HAS_SHARED_FLOAT_ATOMIC_EXCH__ __TRIPOD_ON_DEVICE
#define __HIP_ARCH_HAS_FLOAT_ATOMIC_ADD__ __TRIPOD_ON_DEVICE
#define __HIP_ARCH_HAS_DOUBLES__ __TRIPOD_ON_DEVICE
#define __HIP_ARCH_HAS_WARP_VOTE__ __TRIPOD_ON_DEVICE
#define __HIP_ARCH_HAS_WARP_BALLOT__ __TRIPOD_ON_DEVICE
#define __HIP_ARCH_HAS_WARP_SHUFFLE__ __TRIPOD_ON_DEVICE
#define __HIP_ARCH_HAS_WARP_FUNNEL_SHIFT__ __TRIPOD_ON_DEVICE
#define __HIP_ARCH_HAS_THREAD_FENCE_SYSTEM__ __TRIPOD_ON_DEVICE
#define __HIP_ARCH_HAS_SYNC_THREAD_EXT__ __TRIPOD_ON_DEVICE
#define __HIP_ARCH_HAS_SURFACE_FUNCS__ __TRIPOD_ON_DEVICE
#define __HIP_ARCH_HAS_3DGRID__ __TRIPOD_ON_DEVICE
#define __HIP_ARCH_HAS_DYNAMIC_PARALLEL__ 0

#endif  // TRIPOD_HIP_HIP_COMMON_H_
