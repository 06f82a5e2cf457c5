// The math functions of device code. docs/math.md gives their accuracy. Most are calls of
// device_lib/math, which stored images name, so no __tripod_ function may be removed.

#ifndef TRIPOD_HIP_DETAIL_MATH_H_
#define TRIPOD_HIP_DETAIL_MATH_H_

#include <hip/detail/attributes.h>

// The result depends on the arguments alone.
#define __TRIPOD_PURE(R, name, parameters, arguments)                        \
  extern "C" __device__ __attribute__((const)) R __tripod_##name parameters; \
  __TRIPOD_DEVICE R name parameters { return __tripod_##name arguments; }
#define __TRIPOD_WITH_POINTER(R, name, parameters, arguments) \
  extern "C" __device__ R __tripod_##name parameters;         \
  __TRIPOD_DEVICE R name parameters { return __tripod_##name arguments; }
#define __TRIPOD_BUILTIN(R, name, parameters, arguments) \
  __TRIPOD_DEVICE R name parameters { return __builtin_##name arguments; }

#define __TRIPOD_UNARY(how, name) \
  how(float, name##f, (float x), (x)) how(double, name, (double x), (x))
#define __TRIPOD_BINARY(how, name) \
  how(float, name##f, (float x, float y), (x, y)) how(double, name, (double x, double y), (x, y))
// What <cmath> lacks gets a float overload here. As a template, it leaves integers to the double
// one.
#define __TRIPOD_EXTRA(name)                                           \
  __TRIPOD_UNARY(__TRIPOD_PURE, name)                                  \
  template <typename T, typename = char[__is_same(T, float) ? 1 : -1]> \
  __TRIPOD_DEVICE float name(T x) {                                    \
    return name##f(x);                                                 \
  }

// clang-format off
__TRIPOD_UNARY(__TRIPOD_BUILTIN, ceil)
__TRIPOD_UNARY(__TRIPOD_BUILTIN, fabs)
__TRIPOD_UNARY(__TRIPOD_BUILTIN, floor)
__TRIPOD_UNARY(__TRIPOD_BUILTIN, nearbyint)
__TRIPOD_UNARY(__TRIPOD_BUILTIN, rint)
__TRIPOD_UNARY(__TRIPOD_BUILTIN, sqrt)
__TRIPOD_UNARY(__TRIPOD_BUILTIN, trunc)
__TRIPOD_BINARY(__TRIPOD_BUILTIN, copysign)
__TRIPOD_BINARY(__TRIPOD_BUILTIN, fmax)
__TRIPOD_BINARY(__TRIPOD_BUILTIN, fmin)

__TRIPOD_UNARY(__TRIPOD_PURE, acos)
__TRIPOD_UNARY(__TRIPOD_PURE, acosh)
__TRIPOD_UNARY(__TRIPOD_PURE, asin)
__TRIPOD_UNARY(__TRIPOD_PURE, asinh)
__TRIPOD_UNARY(__TRIPOD_PURE, atan)
__TRIPOD_UNARY(__TRIPOD_PURE, atanh)
__TRIPOD_UNARY(__TRIPOD_PURE, cbrt)
__TRIPOD_UNARY(__TRIPOD_PURE, cos)
__TRIPOD_UNARY(__TRIPOD_PURE, cosh)
__TRIPOD_UNARY(__TRIPOD_PURE, erf)
__TRIPOD_UNARY(__TRIPOD_PURE, erfc)
__TRIPOD_UNARY(__TRIPOD_PURE, exp)
__TRIPOD_UNARY(__TRIPOD_PURE, exp2)
__TRIPOD_UNARY(__TRIPOD_PURE, expm1)
__TRIPOD_UNARY(__TRIPOD_PURE, lgamma)
__TRIPOD_UNARY(__TRIPOD_PURE, log)
__TRIPOD_UNARY(__TRIPOD_PURE, log10)
__TRIPOD_UNARY(__TRIPOD_PURE, log1p)
__TRIPOD_UNARY(__TRIPOD_PURE, log2)
__TRIPOD_UNARY(__TRIPOD_PURE, logb)
__TRIPOD_UNARY(__TRIPOD_PURE, round)
__TRIPOD_UNARY(__TRIPOD_PURE, sin)
__TRIPOD_UNARY(__TRIPOD_PURE, sinh)
__TRIPOD_UNARY(__TRIPOD_PURE, tan)
__TRIPOD_UNARY(__TRIPOD_PURE, tanh)
__TRIPOD_UNARY(__TRIPOD_PURE, tgamma)

__TRIPOD_BINARY(__TRIPOD_PURE, atan2)
__TRIPOD_BINARY(__TRIPOD_PURE, fdim)
__TRIPOD_BINARY(__TRIPOD_PURE, fmod)
__TRIPOD_BINARY(__TRIPOD_PURE, hypot)
__TRIPOD_BINARY(__TRIPOD_PURE, nextafter)
__TRIPOD_BINARY(__TRIPOD_PURE, pow)
__TRIPOD_BINARY(__TRIPOD_PURE, remainder)
__TRIPOD_BINARY(__TRIPOD_PURE, rhypot)

__TRIPOD_EXTRA(cospi)
__TRIPOD_EXTRA(cyl_bessel_i0)
__TRIPOD_EXTRA(cyl_bessel_i1)
__TRIPOD_EXTRA(erfcinv)
__TRIPOD_EXTRA(erfcx)
__TRIPOD_EXTRA(erfinv)
__TRIPOD_EXTRA(exp10)
__TRIPOD_EXTRA(j0)
__TRIPOD_EXTRA(j1)
__TRIPOD_EXTRA(normcdf)
__TRIPOD_EXTRA(normcdfinv)
__TRIPOD_EXTRA(rcbrt)
__TRIPOD_EXTRA(rsqrt)
__TRIPOD_EXTRA(sinpi)
__TRIPOD_EXTRA(y0)
__TRIPOD_EXTRA(y1)

#define __TRIPOD_OTHERS(T, f) \
  __TRIPOD_BUILTIN(T, fma##f, (T x, T y, T z), (x, y, z)) \
  __TRIPOD_BUILTIN(long, lrint##f, (T x), (x)) \
  __TRIPOD_BUILTIN(long, lround##f, (T x), (x)) \
  __TRIPOD_BUILTIN(long long, llrint##f, (T x), (x)) \
  __TRIPOD_BUILTIN(long long, llround##f, (T x), (x)) \
  __TRIPOD_PURE(int, ilogb##f, (T x), (x)) \
  __TRIPOD_PURE(T, jn##f, (int n, T x), (n, x)) \
  __TRIPOD_PURE(T, yn##f, (int n, T x), (n, x)) \
  __TRIPOD_PURE(T, ldexp##f, (T x, int n), (x, n)) \
  __TRIPOD_PURE(T, powi##f, (T x, int n), (x, n)) \
  __TRIPOD_PURE(T, norm3d##f, (T x, T y, T z), (x, y, z)) \
  __TRIPOD_PURE(T, rnorm3d##f, (T x, T y, T z), (x, y, z)) \
  __TRIPOD_PURE(T, norm4d##f, (T x, T y, T z, T w), (x, y, z, w)) \
  __TRIPOD_PURE(T, rnorm4d##f, (T x, T y, T z, T w), (x, y, z, w)) \
  __TRIPOD_WITH_POINTER(T, frexp##f, (T x, int* exponent), (x, exponent)) \
  __TRIPOD_WITH_POINTER(T, modf##f, (T x, T* whole), (x, whole)) \
  __TRIPOD_WITH_POINTER(T, nan##f, (const char* tag), (tag)) \
  __TRIPOD_WITH_POINTER(T, norm##f, (int count, const T* terms), (count, terms)) \
  __TRIPOD_WITH_POINTER(T, rnorm##f, (int count, const T* terms), (count, terms)) \
  __TRIPOD_WITH_POINTER(T, remquo##f, (T x, T y, int* quotient), (x, y, quotient)) \
  __TRIPOD_WITH_POINTER(void, sincospi##f, (T x, T* sine, T* cosine), (x, sine, cosine)) \
  __TRIPOD_DEVICE T scalbn##f(T x, int n) { return ldexp##f(x, n); } \
  __TRIPOD_PURE(T, scalbln##f, (T x, long n), (x, n)) \
  __TRIPOD_DEVICE T pow(T x, int n) { return powi##f(x, n); }
__TRIPOD_OTHERS(float, f)
__TRIPOD_OTHERS(double, )

__TRIPOD_WITH_POINTER(void, sincos, (double x, double* sine, double* cosine), (x, sine, cosine))
// hipcc finds other fast calls by the flags on their results, which this one lacks.
#ifdef __FAST_MATH__
__TRIPOD_DEVICE void sincosf(float x, float* sine, float* cosine) { *sine = sinf(x), *cosine = cosf(x); }
#else
__TRIPOD_WITH_POINTER(void, sincosf, (float x, float* sine, float* cosine), (x, sine, cosine))
#endif
// clang-format on

__TRIPOD_DEVICE float fdividef(float x, float y) { return x / y; }
__TRIPOD_DEVICE __attribute__((deprecated("use rcbrtf"))) float rcbtrf(float x) {
  return rcbrtf(x);
}

// The float overloads that <cmath> lacks, or has only for the host.
__TRIPOD_DEVICE float frexp(float x, int* exponent) { return frexpf(x, exponent); }
__TRIPOD_DEVICE float modf(float x, float* whole) { return modff(x, whole); }
__TRIPOD_DEVICE float remquo(float x, float y, int* quotient) { return remquof(x, y, quotient); }
__TRIPOD_DEVICE void sincos(float x, float* sine, float* cosine) { sincosf(x, sine, cosine); }
__TRIPOD_DEVICE void sincospi(float x, float* sine, float* cosine) { sincospif(x, sine, cosine); }

// For other numbers, which <cmath> takes only on the host.
template <typename A, typename B,
          typename = char[__is_arithmetic(A) && __is_arithmetic(B) ? 1 : -1]>
__TRIPOD_DEVICE double remquo(A x, B y, int* quotient) {
  return __tripod_remquo((double)x, (double)y, quotient);
}

// As templates, these leave integers to the other overloads.
template <typename T, typename = char[__is_same(T, _Float16) ? 1 : -1]>
__TRIPOD_DEVICE T fma(T x, T y, T z) {
  return __builtin_elementwise_fma(x, y, z);
}
template <typename T, typename = char[__is_same(T, _Float16) ? 1 : -1]>
__TRIPOD_DEVICE T pow(T x, int n) {
  return (T)powif(x, n);
}

#define __TRIPOD_CLASSIFY(T, f)                                           \
  __TRIPOD_DEVICE bool __finite##f(T x) { return __builtin_isfinite(x); } \
  __TRIPOD_DEVICE bool __isinf##f(T x) { return __builtin_isinf(x); }     \
  __TRIPOD_DEVICE bool __isnan##f(T x) { return __builtin_isnan(x); }     \
  __TRIPOD_DEVICE bool __signbit##f(T x) { return __builtin_signbit(x); }
__TRIPOD_CLASSIFY(float, f)
__TRIPOD_CLASSIFY(double, )

#undef __TRIPOD_CLASSIFY
#undef __TRIPOD_OTHERS
#undef __TRIPOD_EXTRA
#undef __TRIPOD_BINARY
#undef __TRIPOD_UNARY
#undef __TRIPOD_BUILTIN
#undef __TRIPOD_WITH_POINTER
#undef __TRIPOD_PURE

#endif  // TRIPOD_HIP_DETAIL_MATH_H_
