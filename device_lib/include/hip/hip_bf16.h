// __hip_bfloat16, which is the upper half of a float, and __hip_bfloat162, a pair of them.

#ifndef TRIPOD_HIP_HIP_BF16_H_
#define TRIPOD_HIP_HIP_BF16_H_

// Libraries test for AMD's include guards.
#define HIP_INCLUDE_HIP_HIP_BF16_H
#define _HIP_INCLUDE_HIP_AMD_DETAIL_HIP_BF16_H_

#include <hip/hip_common.h>

#ifdef __HIP_PLATFORM_NVIDIA__

#include <cuda_bf16.h>

typedef __nv_bfloat16 __hip_bfloat16;
typedef __nv_bfloat162 __hip_bfloat162;
typedef __nv_bfloat16_raw __hip_bfloat16_raw;
typedef __nv_bfloat162_raw __hip_bfloat162_raw;

#else

#include <hip/detail/narrow_common.h>

struct __hip_bfloat16_raw {
  unsigned short x;
};
struct __align__(4) __hip_bfloat162_raw {
  unsigned short x, y;
};

#ifdef __HIP__
typedef __bf16 __bf16_2 __attribute__((ext_vector_type(2)));
#endif

// The host's compiler would call its own library for these, which older systems lack.
#ifdef __HIP_DEVICE_COMPILE__
#define __TRIPOD_WIDEN_BFLOAT(bits) (float)__builtin_bit_cast(__bf16, bits)
#define __TRIPOD_ROUND_BFLOAT(x) __builtin_bit_cast(unsigned short, (__bf16)(x))
#else
#define __TRIPOD_WIDEN_BFLOAT __tripod_bfloat_bits_to_float
#define __TRIPOD_ROUND_BFLOAT __tripod_float_to_bfloat_bits
#endif

struct __hip_bfloat16 {
  __TRIPOD_RAW_MEMBERS(__hip_bfloat16, __hip_bfloat16_raw)
  __TRIPOD_NUMBER_MEMBERS(__hip_bfloat16, __TRIPOD_ROUND_BFLOAT, __TRIPOD_WIDEN_BFLOAT,
                          __tripod_if_integer)
  // Wider floats are reached through float, so sqrt and its like choose their float overloads.
  __TRIPOD_MEMBER operator float() const { return __TRIPOD_WIDEN_BFLOAT(__x); }
  __TRIPOD_MEMBER __hip_bfloat16(float x) : __x(__TRIPOD_ROUND_BFLOAT(x)) {}
  __TRIPOD_MEMBER __hip_bfloat16& operator=(float x) { return *this = __hip_bfloat16(x); }
#ifdef __HIP__
  template <typename __T, typename = char[__is_same(__T, __bf16) ? 1 : -1]>
  __TRIPOD_MEMBER __hip_bfloat16(__T x) : __x(__builtin_bit_cast(unsigned short, x)) {}
  template <typename __T, typename = char[__is_same(__T, __bf16) ? 1 : -1]>
  __TRIPOD_MEMBER operator __T() const {
    return __builtin_bit_cast(__T, __x);
  }
#endif

  unsigned short __x;
};

struct __align__(4) __hip_bfloat162 {
  __hip_bfloat162() = default;
  __TRIPOD_MEMBER constexpr __hip_bfloat162(const __hip_bfloat16& low, const __hip_bfloat16& high)
      : x(low), y(high) {}
  __TRIPOD_MEMBER __hip_bfloat162(const __hip_bfloat162_raw& raw)
      : __hip_bfloat162(__builtin_bit_cast(__hip_bfloat162, raw)) {}
  // A template, so that `= {}` is not ambiguous.
  template <typename = void>
  __TRIPOD_MEMBER __hip_bfloat162& operator=(const __hip_bfloat162_raw& raw) {
    return *this = __hip_bfloat162(raw);
  }
  __TRIPOD_MEMBER operator __hip_bfloat162_raw() const { return {x.__x, y.__x}; }
  __TRIPOD_MEMBER operator float2() const { return make_float2(x, y); }

#ifdef __HIP__
  __TRIPOD_MEMBER __hip_bfloat162(__bf16_2 both) : __both(both) {}
  __TRIPOD_MEMBER operator __bf16_2() const { return __both; }

  union {
    struct {
      __hip_bfloat16 x, y;
    };
    __bf16_2 __both;
  };
#else
  __hip_bfloat16 x, y;
#endif
};

__TRIPOD_PORTABLE __hip_bfloat16 __ushort_as_bfloat16(unsigned short bits) {
  return __builtin_bit_cast(__hip_bfloat16, bits);
}
__TRIPOD_PORTABLE unsigned short __tripod_bits(__hip_bfloat16 x) { return x.__x; }
__TRIPOD_PORTABLE float __tripod_widen(__hip_bfloat16 x) { return __TRIPOD_WIDEN_BFLOAT(x.__x); }
__TRIPOD_PORTABLE __hip_bfloat16 __tripod_round_to_bfloat16(float x) {
  return __ushort_as_bfloat16(__TRIPOD_ROUND_BFLOAT(x));
}

#define __TRIPOD_ONE __hip_bfloat16
#define __TRIPOD_TWO __hip_bfloat162
#define __TRIPOD_NAME(before, after) before##bfloat16##after
#define __TRIPOD_NATIVE_ONE __bf16
#define __TRIPOD_NATIVE_TWO __bf16_2
#define __TRIPOD_IS_HALF 0
#define __TRIPOD_OPERATORS
#include <hip/detail/narrow_functions.inc>

__TRIPOD_PORTABLE __hip_bfloat162 __bfloat162bfloat162(__hip_bfloat16 x) { return {x, x}; }
__TRIPOD_PORTABLE int __hisinf(__hip_bfloat16 x) { return __builtin_isinf(__tripod_widen(x)) != 0; }

#define HIPRT_ZERO_BF16 __ushort_as_bfloat16(0x0000)
#define HIPRT_NEG_ZERO_BF16 __ushort_as_bfloat16(0x8000)
#define HIPRT_MIN_DENORM_BF16 __ushort_as_bfloat16(0x0001)
#define HIPRT_ONE_BF16 __ushort_as_bfloat16(0x3f80)
#define HIPRT_MAX_NORMAL_BF16 __ushort_as_bfloat16(0x7f7f)
#define HIPRT_INF_BF16 __ushort_as_bfloat16(0x7f80)
#define HIPRT_NAN_BF16 __ushort_as_bfloat16(0x7fff)

#undef __TRIPOD_ROUND_BFLOAT
#undef __TRIPOD_WIDEN_BFLOAT

#endif  // __HIP_PLATFORM_NVIDIA__

#endif  // TRIPOD_HIP_HIP_BF16_H_
