// Floats of 4 bits, in the Open Compute Project's E2M1 format, alone and in twos and fours. A pair
// shares a byte, with the first in its low half. They have no infinity or NaN, so both convert to
// the largest number of their sign.

#ifndef TRIPOD_HIP_HIP_FP4_H_
#define TRIPOD_HIP_HIP_FP4_H_

// Libraries test for AMD's include guards.
#define HIP_INCLUDE_HIP_HIP_FP4_H

#include <hip/detail/round_mode.h>
#include <hip/hip_fp8.h>

typedef __hip_fp8_storage_t __hip_fp4_storage_t;
typedef __hip_fp8_storage_t __hip_fp4x2_storage_t;
typedef __hip_fp8x2_storage_t __hip_fp4x4_storage_t;

#ifdef __HIP_PLATFORM_NVIDIA__

#include <cuda_fp4.h>

typedef __nv_fp4_interpretation_t __hip_fp4_interpretation_t;
typedef __nv_fp4_e2m1 __hip_fp4_e2m1;
typedef __nv_fp4x2_e2m1 __hip_fp4x2_e2m1;
typedef __nv_fp4x4_e2m1 __hip_fp4x4_e2m1;
#define __HIP_E2M1 __NV_E2M1
#define __hip_cvt_float_to_fp4 __nv_cvt_float_to_fp4
#define __hip_cvt_double_to_fp4 __nv_cvt_double_to_fp4
#define __hip_cvt_halfraw_to_fp4 __nv_cvt_halfraw_to_fp4
#define __hip_cvt_bfloat16raw_to_fp4 __nv_cvt_bfloat16raw_to_fp4
#define __hip_cvt_float2_to_fp4x2 __nv_cvt_float2_to_fp4x2
#define __hip_cvt_double2_to_fp4x2 __nv_cvt_double2_to_fp4x2
#define __hip_cvt_halfraw2_to_fp4x2 __nv_cvt_halfraw2_to_fp4x2
#define __hip_cvt_bfloat16raw2_to_fp4x2 __nv_cvt_bfloat16raw2_to_fp4x2
#define __hip_cvt_fp4_to_halfraw __nv_cvt_fp4_to_halfraw
#define __hip_cvt_fp4x2_to_halfraw2 __nv_cvt_fp4x2_to_halfraw2

#else

enum __hip_fp4_interpretation_t { __HIP_E2M1 };

__TRIPOD_PORTABLE __tripod_small_format __tripod_format_of(__hip_fp4_interpretation_t) {
  return {4, 1, 1, 0x7, false};
}

#define __TRIPOD_FP fp4
#define __TRIPOD_NAME(before, after) before##fp4##after
#define __TRIPOD_STEP 4
#ifndef __HIP_NO_FP4_CONVERSIONS__
#define __TRIPOD_NARROWS
#endif
#ifndef __HIP_NO_FP4_CONVERSION_OPERATORS__
#define __TRIPOD_WIDENS
#endif
#include <hip/detail/subbyte_floats.inc>

__TRIPOD_SMALL_TYPE(fp4, e2m1, __HIP_E2M1)
__TRIPOD_SMALL_TYPE(fp4x2, e2m1, __HIP_E2M1)
__TRIPOD_SMALL_TYPE(fp4x4, e2m1, __HIP_E2M1, false)

#endif  // __HIP_PLATFORM_NVIDIA__

#endif  // TRIPOD_HIP_HIP_FP4_H_
