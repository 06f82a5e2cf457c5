// The integer abs, and min and max, which also work on the host.

#ifndef TRIPOD_HIP_DETAIL_MIN_MAX_H_
#define TRIPOD_HIP_DETAIL_MIN_MAX_H_

#include <hip/detail/attributes.h>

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

#endif  // TRIPOD_HIP_DETAIL_MIN_MAX_H_
