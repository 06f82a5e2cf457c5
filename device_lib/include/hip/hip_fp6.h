// Floats of 6 bits, in the Open Compute Project's E3M2 and E2M3 formats, alone and in twos and
// fours. Each takes the low bits of a byte. They have no infinity or NaN, so both convert to the
// largest number of their sign.

#ifndef TRIPOD_HIP_HIP_FP6_H_
#define TRIPOD_HIP_HIP_FP6_H_

// Libraries test for AMD's include guards.
#define HIP_INCLUDE_HIP_HIP_FP6_H

#include <hip/detail/round_mode.h>
#include <hip/hip_fp8.h>

typedef __hip_fp8_storage_t __hip_fp6_storage_t;
typedef __hip_fp8x2_storage_t __hip_fp6x2_storage_t;
typedef __hip_fp8x4_storage_t __hip_fp6x4_storage_t;

#ifdef __HIP_PLATFORM_NVIDIA__

#include <cuda_fp6.h>

typedef __nv_fp6_interpretation_t __hip_fp6_interpretation_t;
typedef __nv_fp6_e3m2 __hip_fp6_e3m2;
typedef __nv_fp6x2_e3m2 __hip_fp6x2_e3m2;
typedef __nv_fp6x4_e3m2 __hip_fp6x4_e3m2;
typedef __nv_fp6_e2m3 __hip_fp6_e2m3;
typedef __nv_fp6x2_e2m3 __hip_fp6x2_e2m3;
typedef __nv_fp6x4_e2m3 __hip_fp6x4_e2m3;
#define __HIP_E3M2 __NV_E3M2
#define __HIP_E2M3 __NV_E2M3
#define __hip_cvt_float_to_fp6 __nv_cvt_float_to_fp6
#define __hip_cvt_double_to_fp6 __nv_cvt_double_to_fp6
#define __hip_cvt_halfraw_to_fp6 __nv_cvt_halfraw_to_fp6
#define __hip_cvt_bfloat16raw_to_fp6 __nv_cvt_bfloat16raw_to_fp6
#define __hip_cvt_float2_to_fp6x2 __nv_cvt_float2_to_fp6x2
#define __hip_cvt_double2_to_fp6x2 __nv_cvt_double2_to_fp6x2
#define __hip_cvt_halfraw2_to_fp6x2 __nv_cvt_halfraw2_to_fp6x2
#define __hip_cvt_bfloat16raw2_to_fp6x2 __nv_cvt_bfloat16raw2_to_fp6x2
#define __hip_cvt_fp6_to_halfraw __nv_cvt_fp6_to_halfraw
#define __hip_cvt_fp6x2_to_halfraw2 __nv_cvt_fp6x2_to_halfraw2

#else

enum __hip_fp6_interpretation_t { __HIP_E3M2, __HIP_E2M3 };

__TRIPOD_PORTABLE __tripod_small_format __tripod_format_of(__hip_fp6_interpretation_t kind) {
  if (kind == __HIP_E3M2) return {6, 2, 3, 0x1f, false};
  return {6, 3, 1, 0x1f, false};
}

#define __TRIPOD_FP fp6
#define __TRIPOD_NAME(before, after) before##fp6##after
#define __TRIPOD_STEP 8
#ifndef __HIP_NO_FP6_CONVERSIONS__
#define __TRIPOD_NARROWS
#endif
#ifndef __HIP_NO_FP6_CONVERSION_OPERATORS__
#define __TRIPOD_WIDENS
#endif
#include <hip/detail/subbyte_floats.inc>

__TRIPOD_SMALL_TYPE(fp6, e3m2, __HIP_E3M2)
__TRIPOD_SMALL_TYPE(fp6x2, e3m2, __HIP_E3M2)
// AMD's takes the high pair first, in this format alone.
__TRIPOD_SMALL_TYPE(fp6x4, e3m2, __HIP_E3M2, true)
__TRIPOD_SMALL_TYPE(fp6, e2m3, __HIP_E2M3)
__TRIPOD_SMALL_TYPE(fp6x2, e2m3, __HIP_E2M3)
__TRIPOD_SMALL_TYPE(fp6x4, e2m3, __HIP_E2M3, false)

#endif  // __HIP_PLATFORM_NVIDIA__

#endif  // TRIPOD_HIP_HIP_FP6_H_
