// Functions that take or give pointers or pairs, in forms that a row can call: NAME_PART is a part
// of NAME.

#ifndef TRIPOD_TOOLS_ULP_ADAPTERS_H_
#define TRIPOD_TOOLS_ULP_ADAPTERS_H_

#include <hip/hip_runtime.h>

#ifndef __NVCC__
#include <hip/hip_bf16.h>
#include <hip/hip_fp16.h>
#endif

namespace tripod::ulp {

#define TRIPOD_ADAPTERS(T, f)                                                                     \
  TRIPOD_ADAPTER(T, sincos##f##_sin, (T x), T s; T c; sincos##f(x, &s, &c), s)                    \
  TRIPOD_ADAPTER(T, sincos##f##_cos, (T x), T s; T c; sincos##f(x, &s, &c), c)                    \
  TRIPOD_ADAPTER(T, sincospi##f##_sin, (T x), T s; T c; sincospi##f(x, &s, &c), s)                \
  TRIPOD_ADAPTER(T, sincospi##f##_cos, (T x), T s; T c; sincospi##f(x, &s, &c), c)                \
  TRIPOD_ADAPTER(T, pow##f##_whole, (T x, int n), const T y = n, pow##f(x, y))                    \
  TRIPOD_ADAPTER(T, frexp##f##_significand, (T x), int e, frexp##f(x, &e))                        \
  TRIPOD_ADAPTER(int, frexp##f##_exponent, (T x), int e; frexp##f(x, &e), e)                      \
  TRIPOD_ADAPTER(T, modf##f##_fraction, (T x), T whole, modf##f(x, &whole))                       \
  TRIPOD_ADAPTER(T, modf##f##_whole, (T x), T whole; modf##f(x, &whole), whole)                   \
  TRIPOD_ADAPTER(T, remquo##f##_remainder, (T x, T y), int q, remquo##f(x, y, &q))                \
  TRIPOD_ADAPTER(int, remquo##f##_quotient, (T x, T y), int q; remquo##f(x, y, &q), q % 8)        \
  TRIPOD_ADAPTER(T, norm##f##_of_three, (T x, T y, T z), T v[3]; Fill(v, x, y, z), norm##f(3, v)) \
  TRIPOD_ADAPTER(T, rnorm##f##_of_three, (T x, T y, T z), T v[3];                                 \
                 Fill(v, x, y, z), rnorm##f(3, v))                                                \
  TRIPOD_ADAPTER(T, nan##f##_tagged, (int n), const char* tag = n % 2 != 0 ? "0x12" : "",         \
                 nan##f(tag))                                                                     \
  TRIPOD_ADAPTER(int, isfinite##f##_overload, (T x), , isfinite(x) ? 1 : 0)                       \
  TRIPOD_ADAPTER(int, isinf##f##_overload, (T x), , isinf(x) ? 1 : 0)                             \
  TRIPOD_ADAPTER(int, isnan##f##_overload, (T x), , isnan(x) ? 1 : 0)                             \
  TRIPOD_ADAPTER(int, signbit##f##_overload, (T x), , signbit(x) ? 1 : 0)
#define TRIPOD_ADAPTER(Result, name, parameters, statements, value) \
  __device__ inline Result name parameters {                        \
    statements;                                                     \
    return value;                                                   \
  }

template <typename T>
__device__ void Fill(T* terms, T x, T y, T z) {
  terms[0] = x;
  terms[1] = y;
  terms[2] = z;
}

TRIPOD_ADAPTERS(float, f)
TRIPOD_ADAPTERS(double, )
TRIPOD_ADAPTER(float, __sincosf_sin, (float x), float s; float c; __sincosf(x, &s, &c), s)
TRIPOD_ADAPTER(float, __sincosf_cos, (float x), float s; float c; __sincosf(x, &s, &c), c)

#ifndef __NVCC__
// Odd inputs go through a pair's high half, and even ones through its low half.
#define TRIPOD_NARROW_TYPE(name, T, type)                                              \
  TRIPOD_ADAPTER(T, h##name##_##type, (T x), , h##name(x))                             \
  TRIPOD_ADAPTER(T, h2##name##_##type, (T x), const T one = 1.0F,                      \
                 __##type##_as_ushort(x) % 2 != 0 ? h2##name(make_##type##2(one, x)).y \
                                                  : h2##name(make_##type##2(x, one)).x)
#define TRIPOD_NARROW(name) \
  TRIPOD_NARROW_TYPE(name, __half, half) TRIPOD_NARROW_TYPE(name, __hip_bfloat16, bfloat16)
// clang-format off
TRIPOD_NARROW(ceil) TRIPOD_NARROW(cos) TRIPOD_NARROW(exp) TRIPOD_NARROW(exp10) TRIPOD_NARROW(exp2)
TRIPOD_NARROW(floor) TRIPOD_NARROW(log) TRIPOD_NARROW(log10) TRIPOD_NARROW(log2) TRIPOD_NARROW(rcp)
TRIPOD_NARROW(rint) TRIPOD_NARROW(rsqrt) TRIPOD_NARROW(sin) TRIPOD_NARROW(sqrt) TRIPOD_NARROW(trunc)
// clang-format on
#undef TRIPOD_NARROW
#undef TRIPOD_NARROW_TYPE
#endif

#undef TRIPOD_ADAPTER
#undef TRIPOD_ADAPTERS

}  // namespace tripod::ulp

#endif  // TRIPOD_TOOLS_ULP_ADAPTERS_H_
