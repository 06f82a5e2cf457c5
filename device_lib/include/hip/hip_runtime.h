// The host API and the kernel language.

#ifndef TRIPOD_HIP_HIP_RUNTIME_H_
#define TRIPOD_HIP_HIP_RUNTIME_H_

// Libraries test for AMD's include guards.
#define HIP_INCLUDE_HIP_HIP_RUNTIME_H
#define HIP_INCLUDE_HIP_AMD_DETAIL_HIP_RUNTIME_H

#include <hip/hip_runtime_api.h>
#include <hip/hip_vector_types.h>

#ifdef __HIP__
#include <hip/detail/atomics.h>
#include <hip/detail/coordinates.h>
#include <hip/detail/dot_products.h>
#include <hip/detail/integers.h>
#include <hip/detail/ockl.h>
#include <hip/detail/prelude.h>
#include <hip/detail/surfaces.h>
#include <hip/detail/synchronization.h>
#include <hip/detail/warp_sync.h>

// Beside the C library's ushort, uint and ulong.
#ifndef uchar
typedef unsigned char uchar;
#endif
#elif defined(__NVCC__)
#include <hip/nvidia_detail/kernels.h>
#include <hip/nvidia_detail/warp.h>
#endif

#include <hip/library_types.h>

#ifndef __HIPCC_RTC__

#ifdef __HIP_PLATFORM_AMD__
#include <hip/detail/host_math.h>
#endif

#include <hip/detail/early_hip.h>

#include <assert.h>
#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef __cplusplus
#include <cmath>
#include <cstdint>
#include <cstring>
#include <limits>
#include <string>
#include <tuple>
// HIP 6 brought std::chrono along. This part of <chrono> is much quicker to read.
#if __has_include(<bits/chrono.h>)
#include <bits/chrono.h>
#else
#include <chrono>
#endif
#endif

#endif  // __HIPCC_RTC__

#define HIP_KERNEL_NAME(...) __VA_ARGS__
#define HIP_SYMBOL(symbol) symbol
#define HIP_DYNAMIC_SHARED(type, name) extern __shared__ type name[];

// The second step lets HIP_KERNEL_NAME expand, inside parentheses, before the arguments are split.
#define hipLaunchKernelGGL(kernel, ...) __TRIPOD_LAUNCH((kernel), __VA_ARGS__)
#define __TRIPOD_LAUNCH(kernel, grid, block, shared_bytes, stream, ...) \
  do {                                                                  \
    kernel<<<(grid), (block), (shared_bytes), (stream)>>>(__VA_ARGS__); \
  } while (0)

#endif  // TRIPOD_HIP_HIP_RUNTIME_H_
