// Floats of 8 bits, alone and in twos and fours. They only store numbers, and convert to wider
// types. E4M3 and E5M2 are the Open Compute Project's. Their FNUZ forms have one NaN, in the place
// of -0. Infinity does not saturate. Rounding is to nearest, ties to even.

#ifndef TRIPOD_HIP_HIP_FP8_H_
#define TRIPOD_HIP_HIP_FP8_H_

// Libraries test for AMD's include guards.
#define HIP_INCLUDE_HIP_HIP_FP8_H

#include <hip/hip_bf16.h>
#include <hip/hip_fp16.h>

#define HIP_FP8_TYPE_OCP 1

typedef unsigned char __hip_fp8_storage_t;
typedef unsigned short __hip_fp8x2_storage_t;
typedef unsigned __hip_fp8x4_storage_t;

#ifdef __HIP_PLATFORM_NVIDIA__

#include <cuda_fp8.h>

#define HIP_FP8_TYPE_FNUZ 0

typedef __nv_fp8_interpretation_t __hip_fp8_interpretation_t;
typedef __nv_saturation_t __hip_saturation_t;
typedef __nv_fp8_e4m3 __hip_fp8_e4m3;
typedef __nv_fp8_e5m2 __hip_fp8_e5m2;
typedef __nv_fp8x2_e4m3 __hip_fp8x2_e4m3;
typedef __nv_fp8x2_e5m2 __hip_fp8x2_e5m2;
typedef __nv_fp8x4_e4m3 __hip_fp8x4_e4m3;
typedef __nv_fp8x4_e5m2 __hip_fp8x4_e5m2;
#define __HIP_E4M3 __NV_E4M3
#define __HIP_E5M2 __NV_E5M2
#define __HIP_NOSAT __NV_NOSAT
#define __HIP_SATFINITE __NV_SATFINITE
#define __hip_cvt_float_to_fp8 __nv_cvt_float_to_fp8
#define __hip_cvt_double_to_fp8 __nv_cvt_double_to_fp8
#define __hip_cvt_halfraw_to_fp8 __nv_cvt_halfraw_to_fp8
#define __hip_cvt_bfloat16raw_to_fp8 __nv_cvt_bfloat16raw_to_fp8
#define __hip_cvt_float2_to_fp8x2 __nv_cvt_float2_to_fp8x2
#define __hip_cvt_double2_to_fp8x2 __nv_cvt_double2_to_fp8x2
#define __hip_cvt_halfraw2_to_fp8x2 __nv_cvt_halfraw2_to_fp8x2
#define __hip_cvt_bfloat16raw2_to_fp8x2 __nv_cvt_bfloat16raw2_to_fp8x2
#define __hip_cvt_fp8_to_halfraw __nv_cvt_fp8_to_halfraw
#define __hip_cvt_fp8x2_to_halfraw2 __nv_cvt_fp8x2_to_halfraw2

#else

#include <hip/detail/small_floats.h>

#define HIP_FP8_TYPE_FNUZ 1

enum __hip_fp8_interpretation_t { __HIP_E4M3, __HIP_E5M2, __HIP_E4M3_FNUZ, __HIP_E5M2_FNUZ };
enum __hip_saturation_t { __HIP_NOSAT, __HIP_SATFINITE };

__TRIPOD_PORTABLE __tripod_small_format __tripod_format_of(__hip_fp8_interpretation_t kind) {
  if (kind == __HIP_E4M3) return {8, 3, 7, 0x7e, false};
  if (kind == __HIP_E5M2) return {8, 2, 15, 0x7b, false};
  if (kind == __HIP_E4M3_FNUZ) return {8, 3, 8, 0x7f, true};
  return {8, 2, 16, 0x7f, true};
}

__TRIPOD_PORTABLE float __tripod_fp8_to_float(unsigned bits, __hip_fp8_interpretation_t kind) {
  return __tripod_decode(bits, __tripod_format_of(kind));
}

__TRIPOD_PORTABLE __hip_fp8_storage_t __hip_cvt_float_to_fp8(float x, __hip_saturation_t saturation,
                                                             __hip_fp8_interpretation_t kind) {
  return __tripod_encode(x, saturation != __HIP_NOSAT, __tripod_format_of(kind));
}

__TRIPOD_SMALL_CONVERSIONS(fp8, 8, __hip_saturation_t, __hip_fp8_interpretation_t)

template <__hip_fp8_interpretation_t kind>
struct __tripod_fp8_traits {
  static constexpr __hip_saturation_t __default_saturation = __HIP_SATFINITE;
  static constexpr __hip_fp8_interpretation_t __default_interpret = kind;
  // The bits of the exponent and of the fraction.
  static constexpr unsigned __we = kind == __HIP_E4M3 || kind == __HIP_E4M3_FNUZ ? 4 : 5;
  static constexpr unsigned __wm = 7 - __we;
};

template <__hip_fp8_interpretation_t kind>
struct __tripod_fp8 : __tripod_fp8_traits<kind> {
  __tripod_fp8() = default;
  __TRIPOD_MEMBER __tripod_fp8(float x) : __x(__hip_cvt_float_to_fp8(x, __HIP_SATFINITE, kind)) {}
  template <typename __T, __tripod_if_source<__T> = 0>
  __TRIPOD_MEMBER __tripod_fp8(__T x) : __tripod_fp8(__tripod_to_odd(x)) {}
  __TRIPOD_MEMBER __tripod_fp8(__half x) : __tripod_fp8(__half2float(x)) {}
  __TRIPOD_MEMBER __tripod_fp8(__hip_bfloat16 x) : __tripod_fp8(__bfloat162float(x)) {}

  template <typename __T, __tripod_if_number<__T> = 0>
  __TRIPOD_MEMBER operator __T() const {
    return __tripod_saturate<__T>(__tripod_fp8_to_float(__x, kind));
  }
  __TRIPOD_MEMBER operator __half() const { return __float2half(*this); }
  __TRIPOD_MEMBER operator __hip_bfloat16() const { return __float2bfloat16(*this); }

  __hip_fp8_storage_t __x;
};

template <__hip_fp8_interpretation_t kind>
struct __tripod_fp8x2 : __tripod_fp8_traits<kind> {
  __tripod_fp8x2() = default;
  __TRIPOD_MEMBER __tripod_fp8x2(float2 x)
      : __x(__hip_cvt_float2_to_fp8x2(x, __HIP_SATFINITE, kind)) {}
  __TRIPOD_MEMBER __tripod_fp8x2(double2 x)
      : __x(__hip_cvt_double2_to_fp8x2(x, __HIP_SATFINITE, kind)) {}
  __TRIPOD_MEMBER __tripod_fp8x2(__half2 x) : __tripod_fp8x2(__half22float2(x)) {}
  __TRIPOD_MEMBER __tripod_fp8x2(__hip_bfloat162 x) : __tripod_fp8x2(__bfloat1622float2(x)) {}

  __TRIPOD_MEMBER operator __half2() const { return __hip_cvt_fp8x2_to_halfraw2(__x, kind); }
  __TRIPOD_MEMBER operator float2() const {
    return make_float2(__tripod_fp8_to_float(__x, kind), __tripod_fp8_to_float(__x >> 8, kind));
  }

  __hip_fp8x2_storage_t __x;
};

template <__hip_fp8_interpretation_t kind>
struct __tripod_fp8x4 : __tripod_fp8_traits<kind> {
  __tripod_fp8x4() = default;
  __TRIPOD_MEMBER __tripod_fp8x4(float4 x)
      : __x(__tripod_join(make_float2(x.x, x.y), make_float2(x.z, x.w))) {}
  __TRIPOD_MEMBER __tripod_fp8x4(double4 x)
      : __x(__tripod_join(make_double2(x.x, x.y), make_double2(x.z, x.w))) {}
  __TRIPOD_MEMBER __tripod_fp8x4(__half2 low, __half2 high) : __x(__tripod_join(low, high)) {}
  __TRIPOD_MEMBER __tripod_fp8x4(__hip_bfloat162 low, __hip_bfloat162 high)
      : __x(__tripod_join(low, high)) {}

  __TRIPOD_MEMBER operator float4() const {
    return make_float4(__tripod_fp8_to_float(__x, kind), __tripod_fp8_to_float(__x >> 8, kind),
                       __tripod_fp8_to_float(__x >> 16, kind),
                       __tripod_fp8_to_float(__x >> 24, kind));
  }

  __hip_fp8x4_storage_t __x;

 private:
  static __TRIPOD_MEMBER unsigned __tripod_join(__tripod_fp8x2<kind> low,
                                                __tripod_fp8x2<kind> high) {
    return low.__x | (unsigned)high.__x << 16;
  }
};

#define __TRIPOD_FP8_TYPES(name, kind) \
  __TRIPOD_SMALL_TYPE(fp8, name, kind) \
  __TRIPOD_SMALL_TYPE(fp8x2, name, kind) __TRIPOD_SMALL_TYPE(fp8x4, name, kind)
__TRIPOD_FP8_TYPES(e4m3, __HIP_E4M3)
__TRIPOD_FP8_TYPES(e5m2, __HIP_E5M2)
__TRIPOD_FP8_TYPES(e4m3_fnuz, __HIP_E4M3_FNUZ)
__TRIPOD_FP8_TYPES(e5m2_fnuz, __HIP_E5M2_FNUZ)
#undef __TRIPOD_FP8_TYPES

#endif  // __HIP_PLATFORM_NVIDIA__

#endif  // TRIPOD_HIP_HIP_FP8_H_
