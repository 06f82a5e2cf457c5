// The math and common functions. Those that HIP has are its own, so they give the same bits.

#ifndef TRIPOD_DEVICE_LIB_OPENCL_MATH_H_
#define TRIPOD_DEVICE_LIB_OPENCL_MATH_H_

#include "device_lib/opencl/vectors.h"

extern "C" {
float __tripod_remquo7f(float x, float y, int* quotient);
double __tripod_remquo7(double x, double y, int* quotient);
__attribute__((const)) double __tripod_acospi(double x);
__attribute__((const)) double __tripod_asinpi(double x);
__attribute__((const)) double __tripod_atan2pi(double y, double x);
__attribute__((const)) double __tripod_tanpi(double x);
__attribute__((const)) double __tripod_rootn(double x, int n);
}

namespace tripod::opencl {

#define TRIPOD_HIPS(name, ...)     \
  if constexpr (sizeof(T) == 4)    \
    return ::name##f(__VA_ARGS__); \
  else                             \
    return ::name(__VA_ARGS__)
#define TRIPOD_UNARY(name) TRIPOD_EACH(name, (T x), TRIPOD_HIPS(name, x))
#define TRIPOD_BINARY(name) TRIPOD_EACH(name, (T x, T y), TRIPOD_HIPS(name, x, y))

// 180 / pi and its inverse need more digits than a double has.
inline double Scaled(double x, double high, double low) {
  return x == 0 || !__builtin_isfinite(x) ? x * high : ::fma(x, high, x * low);
}
constexpr double kPi = 0x1.921fb54442d18p+1;

template <typename T>
T Nan() {
  return static_cast<T>(__builtin_nan(""));
}

// clang-format off
TRIPOD_UNARY(acos) TRIPOD_UNARY(acosh) TRIPOD_UNARY(asin) TRIPOD_UNARY(asinh) TRIPOD_UNARY(atan)
TRIPOD_UNARY(atanh) TRIPOD_UNARY(cbrt) TRIPOD_UNARY(ceil) TRIPOD_UNARY(cos) TRIPOD_UNARY(cosh)
TRIPOD_UNARY(cospi) TRIPOD_UNARY(erf) TRIPOD_UNARY(erfc) TRIPOD_UNARY(exp) TRIPOD_UNARY(exp10)
TRIPOD_UNARY(exp2) TRIPOD_UNARY(expm1) TRIPOD_UNARY(fabs) TRIPOD_UNARY(floor) TRIPOD_UNARY(lgamma)
TRIPOD_UNARY(log) TRIPOD_UNARY(log10) TRIPOD_UNARY(log1p) TRIPOD_UNARY(log2) TRIPOD_UNARY(logb)
TRIPOD_UNARY(rint) TRIPOD_UNARY(round) TRIPOD_UNARY(rsqrt) TRIPOD_UNARY(sin) TRIPOD_UNARY(sinh)
TRIPOD_UNARY(sinpi) TRIPOD_UNARY(sqrt) TRIPOD_UNARY(tan) TRIPOD_UNARY(tanh) TRIPOD_UNARY(tgamma)
TRIPOD_UNARY(trunc)
TRIPOD_BINARY(atan2) TRIPOD_BINARY(copysign) TRIPOD_BINARY(fdim) TRIPOD_BINARY(fmax)
TRIPOD_BINARY(fmin) TRIPOD_BINARY(fmod) TRIPOD_BINARY(hypot) TRIPOD_BINARY(nextafter)
TRIPOD_BINARY(pow) TRIPOD_BINARY(remainder)

TRIPOD_EACH(fma, (T x, T y, T z), TRIPOD_HIPS(fma, x, y, z))
TRIPOD_EACH(frexp, (T x, int* exponent), TRIPOD_HIPS(frexp, x, exponent))
TRIPOD_EACH(ldexp, (T x, int n), TRIPOD_HIPS(ldexp, x, n))
TRIPOD_EACH(modf, (T x, T* whole), TRIPOD_HIPS(modf, x, whole))
TRIPOD_EACH(pown, (T x, int n), TRIPOD_HIPS(powi, x, n))
TRIPOD_EACH(remquo, (T x, T y, int* quotient), TRIPOD_HIPS(__tripod_remquo7, x, y, quotient))
TRIPOD_EACH(sincos, (T x, T* cosine), T sine; ::sincos(x, &sine, cosine); return sine)
TRIPOD_EACH_GIVING(int, ilogb, (T x), if (x != x) return kMost<int>; TRIPOD_HIPS(ilogb, x))

// For a float, the plain formula in double is close enough.
#define TRIPOD_WIDE(of_float, of_double) if constexpr (sizeof(T) == 4) return of_float; else return of_double
TRIPOD_EACH(acospi, (T x), TRIPOD_WIDE(::acos(double{x}) / kPi, __tripod_acospi(x)))
TRIPOD_EACH(asinpi, (T x), TRIPOD_WIDE(::asin(double{x}) / kPi, __tripod_asinpi(x)))
TRIPOD_EACH(atanpi, (T x), TRIPOD_WIDE(::atan(double{x}) / kPi, __tripod_atan2pi(x, 1)))
TRIPOD_EACH(atan2pi, (T y, T x), TRIPOD_WIDE(::atan2(double{y}, double{x}) / kPi, __tripod_atan2pi(y, x)))
TRIPOD_EACH(tanpi, (T x), TRIPOD_WIDE(::sinpi(double{x}) / ::cospi(double{x}), __tripod_tanpi(x)))
TRIPOD_EACH(degrees, (T x), return Scaled(x, 0x1.ca5dc1a63c1f8p+5, -0x1.1e7ab456405f9p-49))
TRIPOD_EACH(radians, (T x), return Scaled(x, 0x1.1df46a2529d39p-6, 0x1.5c1d8becdd291p-62))
TRIPOD_EACH(rootn, (T x, int n), return __tripod_rootn(x, n))

TRIPOD_EACH(powr, (T x, T y),
  const bool undefined = y == 0 ? x == 0 || __builtin_isinf(x) : x == 1 && __builtin_isinf(y);
  return !(x >= 0) || y != y || undefined ? Nan<T>() : pow(fabs(x), y))
TRIPOD_EACH(lgamma_r, (T x, int* sign),
  const T below = floor(x);
  *sign = x > 0 ? 1 : x == below || x != x ? 0 : floor(below / 2) * 2 == below ? 1 : -1;
  return lgamma(x))
TRIPOD_EACH(fract, (T x, T* whole),
  *whole = floor(x);
  if (__builtin_isinf(x)) return copysign(T{0}, x);
  return x == 0 || x != x ? x : fmin(x - *whole, __builtin_bit_cast(T, BitsOf(T{1}) - 1)))
TRIPOD_EACH(maxmag, (T x, T y), return fabs(x) > fabs(y) ? x : fabs(y) > fabs(x) ? y : fmax(x, y))
TRIPOD_EACH(minmag, (T x, T y), return fabs(x) < fabs(y) ? x : fabs(y) < fabs(x) ? y : fmin(x, y))
TRIPOD_EACH_GIVING(auto, nan, (T code),
  using Real = __type_pack_element<sizeof(T) / 8, float, double>;
  return __builtin_bit_cast(Real, BitsOf(Nan<Real>()) | (code << 1 >> 1)))
TRIPOD_EACH(mad, (T x, T y, T z), _Pragma("clang fp contract(on)") return x * y + z)

// These three serve integers too.
TRIPOD_EACH(max, (T x, T y), if constexpr (__is_integral(T)) return x < y ? y : x; else return fmax(x, y))
TRIPOD_EACH(min, (T x, T y), if constexpr (__is_integral(T)) return y < x ? y : x; else return fmin(x, y))
TRIPOD_EACH(clamp, (T x, T least, T most), return min(max(x, least), most))
TRIPOD_EACH(mix, (T x, T y, T part), return mad(y - x, part, x))
TRIPOD_EACH(sign, (T x), return x != x ? 0 : x == 0 ? x : copysign(T{1}, x))
TRIPOD_EACH(step, (T edge, T x), return x < edge ? 0 : 1)
TRIPOD_EACH(smoothstep, (T from, T to, T x),
  const T t = clamp((x - from) / (to - from), T{0}, T{1});
  return t * t * mad(t, T{-2}, T{3}))

// The half_ functions are the accurate ones, and so is each native_ one that is not here.
TRIPOD_EACH(divide, (T x, T y), return x / y)
TRIPOD_EACH(recip, (T x), return 1 / x)
#define TRIPOD_NATIVE(name) TRIPOD_EACH(native_##name, (T x), return __##name##f(x))
TRIPOD_NATIVE(cos) TRIPOD_NATIVE(exp) TRIPOD_NATIVE(exp10) TRIPOD_NATIVE(log) TRIPOD_NATIVE(log10)
TRIPOD_NATIVE(log2) TRIPOD_NATIVE(sin) TRIPOD_NATIVE(tan)
TRIPOD_EACH(native_divide, (T x, T y), return __fdividef(x, y))
TRIPOD_EACH(native_exp2, (T x), return exp2(x))
TRIPOD_EACH(native_powr, (T x, T y), return __powf(x, y))
TRIPOD_EACH(native_recip, (T x), return __fdividef(1, x))
TRIPOD_EACH(native_rsqrt, (T x), return rsqrt(x))
TRIPOD_EACH(native_sqrt, (T x), return sqrt(x))
// clang-format on

}  // namespace tripod::opencl

#endif  // TRIPOD_DEVICE_LIB_OPENCL_MATH_H_
