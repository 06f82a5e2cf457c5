// What differs between CUDA 12.0 and later toolkits.

#ifndef TRIPOD_HIP_NVIDIA_DETAIL_VERSIONS_H_
#define TRIPOD_HIP_NVIDIA_DETAIL_VERSIONS_H_

#include <cuda_runtime_api.h>

#if CUDART_VERSION < 12000
#error "HIP_PLATFORM=nvidia needs CUDA 12 or later"
#endif

// A call that came with a later toolkit is not supported with an earlier one.
#if CUDART_VERSION >= 12030
#define __TRIPOD_SINCE_12_3(...) (__VA_ARGS__)
#else
#define __TRIPOD_SINCE_12_3(...) hipErrorNotSupported
#endif
#if CUDART_VERSION >= 12080
#define __TRIPOD_SINCE_12_8(...) (__VA_ARGS__)
#else
#define __TRIPOD_SINCE_12_8(...) hipErrorNotSupported
#endif

// CUDA 13 gave some functions other parameters.
#if CUDART_VERSION >= 13000
#define __TRIPOD_IN_12(...)
#define __TRIPOD_IN_13(...) __VA_ARGS__
#else
#define __TRIPOD_IN_12(...) __VA_ARGS__
#define __TRIPOD_IN_13(...)
#endif

#endif  // TRIPOD_HIP_NVIDIA_DETAIL_VERSIONS_H_
