// The math functions that are single IEEE operations, and the integer abs, min and max.

#ifndef TRIPOD_HIP_DETAIL_MATH_H_
#define TRIPOD_HIP_DETAIL_MATH_H_

#include <hip/detail/attributes.h>

#define __TRIPOD_UNARY(name)                                                \
  __TRIPOD_DEVICE float name##f(float x) { return __builtin_##name##f(x); } \
  __TRIPOD_DEVICE double name(double x) { return __builtin_##name(x); }

#define __TRIPOD_BINARY(name)                                                           \
  __TRIPOD_DEVICE float name##f(float x, float y) { return __builtin_##name##f(x, y); } \
  __TRIPOD_DEVICE double name(double x, double y) { return __builtin_##name(x, y); }

__TRIPOD_UNARY(ceil)
__TRIPOD_UNARY(fabs)
__TRIPOD_UNARY(floor)
__TRIPOD_UNARY(nearbyint)
__TRIPOD_UNARY(rint)
__TRIPOD_UNARY(sqrt)
__TRIPOD_UNARY(trunc)
__TRIPOD_BINARY(copysign)
__TRIPOD_BINARY(fmax)
__TRIPOD_BINARY(fmin)

#undef __TRIPOD_UNARY
#undef __TRIPOD_BINARY

__TRIPOD_DEVICE float fmaf(float x, float y, float z) { return __builtin_fmaf(x, y, z); }
__TRIPOD_DEVICE double fma(double x, double y, double z) { return __builtin_fma(x, y, z); }

__TRIPOD_DEVICE int abs(int x) { return __builtin_abs(x); }
__TRIPOD_DEVICE long labs(long x) { return __builtin_labs(x); }
__TRIPOD_DEVICE long long llabs(long long x) { return __builtin_llabs(x); }

#define __TRIPOD_MIN_MAX(R, A, B)                                                            \
  static __host__ __device__ __forceinline__ R min(A a, B b) { return (R)b < (R)a ? b : a; } \
  static __host__ __device__ __forceinline__ R max(A a, B b) { return (R)a < (R)b ? b : a; }

#define __TRIPOD_INTEGER_MIN_MAX(T)                    \
  __TRIPOD_MIN_MAX(T, T, T)                            \
  __TRIPOD_MIN_MAX(unsigned T, unsigned T, unsigned T) \
  __TRIPOD_MIN_MAX(unsigned T, unsigned T, T)          \
  __TRIPOD_MIN_MAX(unsigned T, T, unsigned T)

__TRIPOD_INTEGER_MIN_MAX(int)
__TRIPOD_INTEGER_MIN_MAX(long)
__TRIPOD_INTEGER_MIN_MAX(long long)

#undef __TRIPOD_INTEGER_MIN_MAX
#undef __TRIPOD_MIN_MAX

#define __TRIPOD_FLOAT_MIN_MAX(R, A, B, suffix)                \
  static __host__ __device__ __forceinline__ R min(A a, B b) { \
    return __builtin_fmin##suffix(a, b);                       \
  }                                                            \
  static __host__ __device__ __forceinline__ R max(A a, B b) { \
    return __builtin_fmax##suffix(a, b);                       \
  }

__TRIPOD_FLOAT_MIN_MAX(float, float, float, f)
__TRIPOD_FLOAT_MIN_MAX(double, double, double, )
__TRIPOD_FLOAT_MIN_MAX(double, float, double, )
__TRIPOD_FLOAT_MIN_MAX(double, double, float, )

#undef __TRIPOD_FLOAT_MIN_MAX

#endif  // TRIPOD_HIP_DETAIL_MATH_H_
