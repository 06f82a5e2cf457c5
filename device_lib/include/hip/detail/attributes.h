// The execution-space and memory-space keywords. Outside HIP compilation they mean nothing.

#ifndef TRIPOD_HIP_DETAIL_ATTRIBUTES_H_
#define TRIPOD_HIP_DETAIL_ATTRIBUTES_H_

// Libraries test for AMD's include guards.
#define HIP_INCLUDE_HIP_AMD_DETAIL_HOST_DEFINES_H

#ifdef __HIP__
#define __host__ __attribute__((host))
#define __device__ __attribute__((device))
#define __global__ __attribute__((global))
#define __shared__ __attribute__((shared))
#define __constant__ __attribute__((constant))
#define __managed__ __attribute__((managed))
// The second argument is a hint about occupancy, which no back end uses.
#define __launch_bounds__(...) __TRIPOD_LAUNCH_BOUNDS(__VA_ARGS__, 0)
#define __TRIPOD_LAUNCH_BOUNDS(threads, ...) \
  __attribute__((amdgpu_flat_work_group_size(1, threads)))
#elif defined(__HIP_PLATFORM_NVIDIA__)
#include <vector_types.h>
#elif !defined(__CUDACC__)
#define __host__
#define __device__
#define __global__
#define __shared__
#define __constant__
#define __managed__
#define __launch_bounds__(...)
#endif

#ifndef __forceinline__
#define __forceinline__ inline __attribute__((always_inline))
#define __align__(bytes) __attribute__((aligned(bytes)))
#endif

#define __TRIPOD_DEVICE static __device__ __forceinline__

#endif  // TRIPOD_HIP_DETAIL_ATTRIBUTES_H_
