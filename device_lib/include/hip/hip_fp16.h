// half, which is IEEE's 16-bit float, and half2, a pair of them.

#ifndef TRIPOD_HIP_HIP_FP16_H_
#define TRIPOD_HIP_HIP_FP16_H_

// Libraries test for AMD's include guards.
#define HIP_INCLUDE_HIP_HIP_FP16_H
#define HIP_INCLUDE_HIP_AMD_DETAIL_HIP_FP16_H

#include <hip/hip_common.h>

#ifdef __HIP_PLATFORM_NVIDIA__
#include <cuda_fp16.h>
#else

#ifdef __HIP__
typedef _Float16 _Float16_2 __attribute__((ext_vector_type(2)));
struct __half_raw {
  union {
    _Float16 data;
    unsigned short x;
  };
};
struct __half2_raw {
  union {
    struct {
      __half_raw x, y;
    };
    _Float16_2 data;
  };
};
#else
typedef struct __half_raw {
  unsigned short x;
} __half_raw;
typedef struct __attribute__((aligned(4))) __half2_raw {
  unsigned short x, y;
} __half2_raw;
#endif

#ifdef __cplusplus

#include <hip/detail/narrow_common.h>

// The host's compiler would call its own library for these, which older systems lack.
#ifdef __HIP_DEVICE_COMPILE__
#define __TRIPOD_WIDEN_HALF(bits) (float)__builtin_bit_cast(_Float16, bits)
#define __TRIPOD_ROUND_HALF(x) __builtin_bit_cast(unsigned short, (_Float16)(x))
#else
#define __TRIPOD_WIDEN_HALF __tripod_half_bits_to_float
#define __TRIPOD_ROUND_HALF __tripod_float_to_half_bits
#endif

// Whether the class T says itself how it becomes a `To`.
template <typename __T, typename To, typename = void>
struct __tripod_converts {
  enum { __value = 0 };
};
template <typename __T, typename To>
struct __tripod_converts<__T, To, decltype((void)((const __T*)nullptr)->operator To())> {
  enum { __value = 1 };
};
struct __half {
  __TRIPOD_RAW_MEMBERS(__half, __half_raw)
#ifndef __HIP_NO_HALF_CONVERSIONS__
  __TRIPOD_NUMBER_MEMBERS(__half, __TRIPOD_ROUND_HALF, __TRIPOD_WIDEN_HALF, __tripod_if_number)
  // From a class that stands for a float, as hip_bfloat16 does. One that knows __half takes its own
  // way, by which its `operator float` may go too.
  template <typename __T, typename = decltype(&__T::operator float),
            typename = char[__tripod_converts<__T, __half>::__value ||
                                    __tripod_converts<__T, const __half&>::__value ||
                                    __tripod_converts<__T, __half_raw>::__value ||
                                    __is_base_of(__half, __T)
                                ? -1
                                : 1]>
  __TRIPOD_MEMBER explicit __half(const __T& x) : __half(x.operator float()) {}
#ifdef __HIP__
  template <typename __T, typename = char[__is_same(__T, _Float16) ? 1 : -1]>
  __TRIPOD_MEMBER __half(__T x) : __x(__builtin_bit_cast(unsigned short, x)) {}
  template <typename __T, typename = char[__is_same(__T, _Float16) ? 1 : -1]>
  __TRIPOD_MEMBER operator __T() const {
    return __builtin_bit_cast(__T, __x);
  }
#endif
#endif

  unsigned short __x;
};

struct __align__(4) __half2 {
  __half2() = default;
  __TRIPOD_MEMBER constexpr __half2(const __half& low, const __half& high) : x(low), y(high) {}
  __TRIPOD_MEMBER __half2(const __half2_raw& raw) : __half2(__builtin_bit_cast(__half2, raw)) {}
  // A template, so that `= {}` is not ambiguous.
  template <typename = void>
  __TRIPOD_MEMBER __half2& operator=(const __half2_raw& raw) {
    return *this = __half2(raw);
  }
  __TRIPOD_MEMBER operator __half2_raw() const { return __builtin_bit_cast(__half2_raw, *this); }

#ifdef __HIP__
  __TRIPOD_MEMBER __half2(_Float16_2 both) : data(both) {}
  __TRIPOD_MEMBER operator _Float16_2() const { return data; }

  union {
    struct {
      __half x, y;
    };
    _Float16_2 data;
  };
#else
  __half x, y;
#endif
};

#ifndef HIP_NO_HALF
using half = __half;
using half2 = __half2;
#endif

__TRIPOD_PORTABLE __half __ushort_as_half(unsigned short bits) {
  return __builtin_bit_cast(__half, bits);
}
__TRIPOD_PORTABLE unsigned short __tripod_bits(__half x) { return x.__x; }
__TRIPOD_PORTABLE float __tripod_widen(__half x) { return __TRIPOD_WIDEN_HALF(x.__x); }
__TRIPOD_PORTABLE __half __tripod_round_to_half(float x) {
  return __ushort_as_half(__TRIPOD_ROUND_HALF(x));
}

#define __TRIPOD_ONE __half
#define __TRIPOD_TWO __half2
#define __TRIPOD_NAME(before, after) before##half##after
#define __TRIPOD_NATIVE_ONE _Float16
#define __TRIPOD_NATIVE_TWO _Float16_2
#define __TRIPOD_IS_HALF 1
#ifndef __HIP_NO_HALF_OPERATORS__
#define __TRIPOD_OPERATORS
#endif
#include <hip/detail/narrow_functions.inc>

__TRIPOD_PORTABLE __half2 __half2half2(__half x) { return {x, x}; }
__TRIPOD_PORTABLE bool __hisinf(__half x) { return __builtin_isinf(__tripod_widen(x)); }
__TRIPOD_PORTABLE __half2 __hisinf2(__half2 a) {
  return __floats2half2_rn(__hisinf(a.x), __hisinf(a.y));
}

#ifdef __HIP__
// The host has these for this type alone.
#define __TRIPOD_HOST_LOAD(name) \
  static __host__ inline __half2 name(const __half2* from) { return *from; }
__TRIPOD_HOST_LOAD(__ldg)
__TRIPOD_HOST_LOAD(__ldca)
__TRIPOD_HOST_LOAD(__ldcg)
__TRIPOD_HOST_LOAD(__ldcs)
#undef __TRIPOD_HOST_LOAD

__TRIPOD_DEVICE float amd_mixed_dot(__half2 a, __half2 b, float c, bool saturate) {
  const float sum = fmaf(__low2float(a), __low2float(b), fmaf(__high2float(a), __high2float(b), c));
  return saturate ? __saturatef(sum) : sum;
}

#include <hip/detail/ocml_half.h>
#endif

#define HIPRT_ZERO_FP16 __ushort_as_half(0x0000)
#define HIPRT_NEG_ZERO_FP16 __ushort_as_half(0x8000)
#define HIPRT_MIN_DENORM_FP16 __ushort_as_half(0x0001)
#define HIPRT_ONE_FP16 __ushort_as_half(0x3c00)
#define HIPRT_MAX_NORMAL_FP16 __ushort_as_half(0x7bff)
#define HIPRT_INF_FP16 __ushort_as_half(0x7c00)
#define HIPRT_NAN_FP16 __ushort_as_half(0x7fff)

#undef __TRIPOD_ROUND_HALF
#undef __TRIPOD_WIDEN_HALF

#endif  // __cplusplus
#endif  // __HIP_PLATFORM_NVIDIA__

#endif  // TRIPOD_HIP_HIP_FP16_H_
