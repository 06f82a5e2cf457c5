// Functions that take or give pointers, in forms that a row can call: NAME_PART is a part of NAME.

#ifndef TRIPOD_TOOLS_ULP_ADAPTERS_H_
#define TRIPOD_TOOLS_ULP_ADAPTERS_H_

#include <hip/hip_runtime.h>

namespace tripod::ulp {

#define TRIPOD_ADAPTERS(T, f)                                                                     \
  TRIPOD_ADAPTER(T, sincos##f##_sin, (T x), T s; T c; sincos##f(x, &s, &c), s)                    \
  TRIPOD_ADAPTER(T, sincos##f##_cos, (T x), T s; T c; sincos##f(x, &s, &c), c)                    \
  TRIPOD_ADAPTER(T, sincospi##f##_sin, (T x), T s; T c; sincospi##f(x, &s, &c), s)                \
  TRIPOD_ADAPTER(T, sincospi##f##_cos, (T x), T s; T c; sincospi##f(x, &s, &c), c)                \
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

#undef TRIPOD_ADAPTER
#undef TRIPOD_ADAPTERS

}  // namespace tripod::ulp

#endif  // TRIPOD_TOOLS_ULP_ADAPTERS_H_
