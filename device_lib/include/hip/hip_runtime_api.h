// HIP's host API. Compiles as C and as C++, with any compiler.

#ifndef TRIPOD_HIP_HIP_RUNTIME_API_H_
#define TRIPOD_HIP_HIP_RUNTIME_API_H_

// Libraries test for AMD's include guards.
#define HIP_INCLUDE_HIP_HIP_RUNTIME_API_H

#include <hip/hip_common.h>

#ifdef __HIPCC_RTC__
// Device code has no use for the calls.
#include <hip/detail/error.h>
#include <hip/detail/types/copy.h>
#include <hip/detail/types/texture.h>
#else
#ifdef __HIP_PLATFORM_NVIDIA__
#include <hip/nvidia_detail/api.h>
#else
#include <hip/detail/api.h>
#endif
#include <hip/detail/api_overloads.h>
#include <hip/detail/api_templates.h>
#endif

#endif  // TRIPOD_HIP_HIP_RUNTIME_API_H_
