// The short vectors char1 to double4, and their make_ functions.

#ifndef TRIPOD_HIP_HIP_VECTOR_TYPES_H_
#define TRIPOD_HIP_HIP_VECTOR_TYPES_H_

// Libraries test for AMD's include guards.
#define HIP_INCLUDE_HIP_HIP_VECTOR_TYPES_H

#include <hip/hip_common.h>

#ifdef __HIP_PLATFORM_NVIDIA__
#include <hip/nvidia_detail/vectors.h>
#else
#include <hip/detail/vector_types.h>
#endif

#endif  // TRIPOD_HIP_HIP_VECTOR_TYPES_H_
