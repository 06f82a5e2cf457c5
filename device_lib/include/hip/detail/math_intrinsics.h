// Fast approximations, arithmetic and conversions with a named rounding, and bit casts.

#ifndef TRIPOD_HIP_DETAIL_MATH_INTRINSICS_H_
#define TRIPOD_HIP_DETAIL_MATH_INTRINSICS_H_

#include <hip/detail/math.h>

#define __TRIPOD_CALL(R, name, target, parameters, arguments)                  \
  extern "C" __device__ __attribute__((const)) R __tripod_##target parameters; \
  __TRIPOD_DEVICE R __##name parameters { return __tripod_##target arguments; }

// clang-format off
__TRIPOD_CALL(float, cosf, fast_cosf, (float x), (x))
__TRIPOD_CALL(float, exp10f, fast_exp10f, (float x), (x))
__TRIPOD_CALL(float, expf, fast_expf, (float x), (x))
__TRIPOD_CALL(float, fdividef, fast_dividef, (float x, float y), (x, y))
__TRIPOD_CALL(float, frsqrt_rn, frsqrt_rn, (float x), (x))
__TRIPOD_CALL(float, log10f, fast_log10f, (float x), (x))
__TRIPOD_CALL(float, log2f, fast_log2f, (float x), (x))
__TRIPOD_CALL(float, logf, fast_logf, (float x), (x))
__TRIPOD_CALL(float, powf, fast_powf, (float x, float y), (x, y))
__TRIPOD_CALL(float, sinf, fast_sinf, (float x), (x))
__TRIPOD_CALL(float, tanf, fast_tanf, (float x), (x))
__TRIPOD_DEVICE void __sincosf(float x, float* sine, float* cosine) { *sine = __sinf(x), *cosine = __cosf(x); }
__TRIPOD_DEVICE float __saturatef(float x) { return x > 0 ? (x < 1 ? x : 1) : 0; }

// Conversions to integers saturate, and give 0 for NaN.
#define __TRIPOD_SATURATING(T, bits) \
  __device__ int __tripod_to_int(T) __asm__("llvm.fptosi.sat.i32.f" #bits); \
  __device__ unsigned __tripod_to_uint(T) __asm__("llvm.fptoui.sat.i32.f" #bits); \
  __device__ long long __tripod_to_ll(T) __asm__("llvm.fptosi.sat.i64.f" #bits); \
  __device__ unsigned long long __tripod_to_ull(T) __asm__("llvm.fptoui.sat.i64.f" #bits);
__TRIPOD_SATURATING(float, 32)
__TRIPOD_SATURATING(double, 64)

#define __TRIPOD_ROUNDED_TYPE(T, letter, fma, mode, round) \
  __TRIPOD_CALL(T, letter##add_##mode, letter##add_##mode, (T x, T y), (x, y)) \
  __TRIPOD_CALL(T, letter##mul_##mode, letter##mul_##mode, (T x, T y), (x, y)) \
  __TRIPOD_CALL(T, letter##div_##mode, letter##div_##mode, (T x, T y), (x, y)) \
  __TRIPOD_CALL(T, letter##sqrt_##mode, letter##sqrt_##mode, (T x), (x)) \
  __TRIPOD_CALL(T, fma##_##mode, fma##_##mode, (T x, T y, T z), (x, y, z)) \
  __TRIPOD_CALL(T, ll2##T##_##mode, ll2##T##_##mode, (long long x), (x)) \
  __TRIPOD_CALL(T, ull2##T##_##mode, ull2##T##_##mode, (unsigned long long x), (x)) \
  __TRIPOD_DEVICE T __##letter##sub_##mode(T x, T y) { return __##letter##add_##mode(x, -y); } \
  __TRIPOD_DEVICE T __##letter##rcp_##mode(T x) { return __##letter##div_##mode(1, x); } \
  __TRIPOD_DEVICE int __##T##2int_##mode(T x) { return __tripod_to_int(round(x)); } \
  __TRIPOD_DEVICE unsigned __##T##2uint_##mode(T x) { return __tripod_to_uint(round(x)); } \
  __TRIPOD_DEVICE long long __##T##2ll_##mode(T x) { return __tripod_to_ll(round(x)); } \
  __TRIPOD_DEVICE unsigned long long __##T##2ull_##mode(T x) { return __tripod_to_ull(round(x)); }
#define __TRIPOD_ROUNDED(mode, round) \
  __TRIPOD_ROUNDED_TYPE(float, f, fmaf, mode, __builtin_elementwise_##round) \
  __TRIPOD_ROUNDED_TYPE(double, d, fma, mode, __builtin_elementwise_##round) \
  __TRIPOD_CALL(float, double2float_##mode, double2float_##mode, (double x), (x)) \
  __TRIPOD_DEVICE float __int2float_##mode(int x) { return __ll2float_##mode(x); } \
  __TRIPOD_DEVICE float __uint2float_##mode(unsigned x) { return __ll2float_##mode(x); }
__TRIPOD_ROUNDED(rd, floor)
__TRIPOD_ROUNDED(rn, roundeven)
__TRIPOD_ROUNDED(ru, ceil)
__TRIPOD_ROUNDED(rz, trunc)
// clang-format on

#undef __TRIPOD_ROUNDED
#undef __TRIPOD_ROUNDED_TYPE
#undef __TRIPOD_SATURATING
#undef __TRIPOD_CALL

__TRIPOD_DEVICE double __int2double_rn(int x) { return x; }
__TRIPOD_DEVICE double __uint2double_rn(unsigned x) { return x; }

__TRIPOD_DEVICE int __float_as_int(float x) { return __builtin_bit_cast(int, x); }
__TRIPOD_DEVICE unsigned __float_as_uint(float x) { return __builtin_bit_cast(unsigned, x); }
__TRIPOD_DEVICE float __int_as_float(int x) { return __builtin_bit_cast(float, x); }
__TRIPOD_DEVICE float __uint_as_float(unsigned x) { return __builtin_bit_cast(float, x); }
__TRIPOD_DEVICE long long __double_as_longlong(double x) {
  return __builtin_bit_cast(long long, x);
}
__TRIPOD_DEVICE double __longlong_as_double(long long x) { return __builtin_bit_cast(double, x); }
__TRIPOD_DEVICE int __double2hiint(double x) { return (int)(__double_as_longlong(x) >> 32); }
__TRIPOD_DEVICE int __double2loint(double x) { return (int)__double_as_longlong(x); }
__TRIPOD_DEVICE double __hiloint2double(int high, int low) {
  return __builtin_bit_cast(double, (unsigned long long)high << 32 | (unsigned)low);
}

#endif  // TRIPOD_HIP_DETAIL_MATH_INTRINSICS_H_
