// Floats of 8 bits, alone and in twos and fours. They only store numbers, and convert to wider
// types. E4M3 and E5M2 are the Open Compute Project's. Their FNUZ forms have one NaN, in the place
// of -0, to which infinity converts even with saturation. Rounding is to nearest, ties to even.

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

#define HIP_FP8_TYPE_FNUZ 1

enum __hip_fp8_interpretation_t { __HIP_E4M3, __HIP_E5M2, __HIP_E4M3_FNUZ, __HIP_E5M2_FNUZ };
enum __hip_saturation_t { __HIP_NOSAT, __HIP_SATFINITE };

struct __tripod_fp8_format {
  bool fnuz;
  unsigned fraction_bits, bias, largest;
};

__TRIPOD_PORTABLE __tripod_fp8_format __tripod_format_of(__hip_fp8_interpretation_t kind) {
  if (kind == __HIP_E4M3) return {false, 3, 7, 0x7e};
  if (kind == __HIP_E5M2) return {false, 2, 15, 0x7b};
  if (kind == __HIP_E4M3_FNUZ) return {true, 3, 8, 0x7f};
  return {true, 2, 16, 0x7f};
}

__TRIPOD_PORTABLE float __tripod_fp8_to_float(unsigned bits, __hip_fp8_interpretation_t kind) {
  const __tripod_fp8_format format = __tripod_format_of(kind);
  const unsigned code = bits & 0x7f;
  const float unit = __builtin_bit_cast(float, (128 - format.bias - format.fraction_bits) << 23);
  unsigned wide = code >> format.fraction_bits == 0
                      ? __builtin_bit_cast(unsigned, (float)(int)code* unit)
                      : (code << (23 - format.fraction_bits)) + ((127 - format.bias) << 23);
  if (code > format.largest) wide = code == 0x7c ? 0x7f800000 : 0x7fc00000;
  if (format.fnuz && (bits & 0xff) == 0x80) wide = 0x7fc00000;
  return __builtin_bit_cast(float, (bits & 0x80) << 24 | wide);
}

__TRIPOD_PORTABLE __hip_fp8_storage_t __hip_cvt_float_to_fp8(float x, __hip_saturation_t saturation,
                                                             __hip_fp8_interpretation_t kind) {
  const __tripod_fp8_format format = __tripod_format_of(kind);
  const unsigned bits = __builtin_bit_cast(unsigned, x);
  const unsigned magnitude = bits & 0x7fffffff;
  const unsigned lost = 23 - format.fraction_bits;
  // The floats just above this one are as far apart as the format's subnormals.
  const unsigned coarse = (128 - format.bias + lost) << 23;
  const unsigned subnormal =
      __builtin_bit_cast(unsigned, __builtin_fabsf(x) + __builtin_bit_cast(float, coarse)) - coarse;
  const unsigned rounded = magnitude + (1U << (lost - 1)) - 1 + (magnitude >> lost & 1);
  unsigned code = magnitude < (128 - format.bias) << 23
                      ? subnormal
                      : (rounded - ((127 - format.bias) << 23)) >> lost;
  // What follows the largest number is infinity, or NaN where there is none.
  if (code > format.largest) code = format.largest + (saturation == __HIP_NOSAT);
  if (format.fnuz && magnitude >= 0x7f800000) return 0x80;
  if (magnitude > 0x7f800000) return 0x7f;
  return (__hip_fp8_storage_t)(format.fnuz && code == 0 ? 0 : (bits >> 24 & 0x80) | code);
}

#define __TRIPOD_TO_FP8(name, Type, Storage, result)                                \
  __TRIPOD_PORTABLE Storage __hip_cvt_##name(Type x, __hip_saturation_t saturation, \
                                             __hip_fp8_interpretation_t kind) {     \
    const auto narrow = [=](float each) {                                           \
      return __hip_cvt_float_to_fp8(each, saturation, kind);                        \
    };                                                                              \
    return (Storage)(result);                                                       \
  }
#define __TRIPOD_ONE_TO_FP8(name, Type, widened) \
  __TRIPOD_TO_FP8(name##_to_fp8, Type, __hip_fp8_storage_t, narrow(widened))
#define __TRIPOD_TWO_TO_FP8(name, Type, widen, pair)             \
  __TRIPOD_TO_FP8(name##2_to_fp8x2, Type, __hip_fp8x2_storage_t, \
                  narrow(widen(pair.x)) | narrow(widen(pair.y)) << 8)
__TRIPOD_ONE_TO_FP8(double, double, __tripod_to_odd(x))
__TRIPOD_ONE_TO_FP8(halfraw, __half_raw, __half2float(x))
__TRIPOD_ONE_TO_FP8(bfloat16raw, __hip_bfloat16_raw, __bfloat162float(x))
__TRIPOD_TWO_TO_FP8(float, float2, float, x)
__TRIPOD_TWO_TO_FP8(double, double2, __tripod_to_odd, x)
__TRIPOD_TWO_TO_FP8(halfraw, __half2_raw, __half2float, __half2(x))
__TRIPOD_TWO_TO_FP8(bfloat16raw, __hip_bfloat162_raw, __bfloat162float, __hip_bfloat162(x))
#undef __TRIPOD_TWO_TO_FP8
#undef __TRIPOD_ONE_TO_FP8
#undef __TRIPOD_TO_FP8

__TRIPOD_PORTABLE __half_raw __hip_cvt_fp8_to_halfraw(__hip_fp8_storage_t x,
                                                      __hip_fp8_interpretation_t kind) {
  return __float2half(__tripod_fp8_to_float(x, kind));
}

__TRIPOD_PORTABLE __half2_raw __hip_cvt_fp8x2_to_halfraw2(__hip_fp8x2_storage_t x,
                                                          __hip_fp8_interpretation_t kind) {
  return __floats2half2_rn(__tripod_fp8_to_float(x, kind), __tripod_fp8_to_float(x >> 8, kind));
}

template <__hip_fp8_interpretation_t kind>
struct __tripod_fp8_traits {
  static constexpr __hip_saturation_t __default_saturation = __HIP_SATFINITE;
  static constexpr __hip_fp8_interpretation_t __default_interpret = kind;
};

template <__hip_fp8_interpretation_t kind>
struct __tripod_fp8 : __tripod_fp8_traits<kind> {
  __tripod_fp8() = default;
  template <typename __T, __tripod_if_number<__T> = 0>
  __TRIPOD_MEMBER __tripod_fp8(__T x)
      : __x(__hip_cvt_float_to_fp8(__tripod_to_odd(x), __HIP_SATFINITE, kind)) {}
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

#define __TRIPOD_FP8_TYPE(count, name, kind)                     \
  struct __hip_fp8##count##_##name : __tripod_fp8##count<kind> { \
    using __tripod_fp8##count<kind>::__tripod_fp8##count;        \
  };
#define __TRIPOD_FP8_TYPES(name, kind) \
  __TRIPOD_FP8_TYPE(, name, kind)      \
  __TRIPOD_FP8_TYPE(x2, name, kind) __TRIPOD_FP8_TYPE(x4, name, kind)
__TRIPOD_FP8_TYPES(e4m3, __HIP_E4M3)
__TRIPOD_FP8_TYPES(e5m2, __HIP_E5M2)
__TRIPOD_FP8_TYPES(e4m3_fnuz, __HIP_E4M3_FNUZ)
__TRIPOD_FP8_TYPES(e5m2_fnuz, __HIP_E5M2_FNUZ)
#undef __TRIPOD_FP8_TYPES
#undef __TRIPOD_FP8_TYPE

#endif  // __HIP_PLATFORM_NVIDIA__

#endif  // TRIPOD_HIP_HIP_FP8_H_
