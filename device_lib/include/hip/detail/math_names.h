// Lists of the math functions whose results are not exact. X takes the type, the name, the
// parameters and the arguments. T and f are `float, f` or `double, `.

#ifndef TRIPOD_HIP_DETAIL_MATH_NAMES_H_
#define TRIPOD_HIP_DETAIL_MATH_NAMES_H_

// clang-format off
// Those that have a correctly rounded form in float.
#define __TRIPOD_ROUNDED_MATH(X, T, f) \
  X(T, acos##f, (T x), (x)) \
  X(T, acosh##f, (T x), (x)) \
  X(T, asin##f, (T x), (x)) \
  X(T, asinh##f, (T x), (x)) \
  X(T, atan##f, (T x), (x)) \
  X(T, atanh##f, (T x), (x)) \
  X(T, cbrt##f, (T x), (x)) \
  X(T, cos##f, (T x), (x)) \
  X(T, cosh##f, (T x), (x)) \
  X(T, cospi##f, (T x), (x)) \
  X(T, cyl_bessel_i0##f, (T x), (x)) \
  X(T, cyl_bessel_i1##f, (T x), (x)) \
  X(T, erf##f, (T x), (x)) \
  X(T, erfc##f, (T x), (x)) \
  X(T, erfcinv##f, (T x), (x)) \
  X(T, erfcx##f, (T x), (x)) \
  X(T, erfinv##f, (T x), (x)) \
  X(T, exp##f, (T x), (x)) \
  X(T, exp10##f, (T x), (x)) \
  X(T, exp2##f, (T x), (x)) \
  X(T, expm1##f, (T x), (x)) \
  X(T, j0##f, (T x), (x)) \
  X(T, j1##f, (T x), (x)) \
  X(T, lgamma##f, (T x), (x)) \
  X(T, log##f, (T x), (x)) \
  X(T, log10##f, (T x), (x)) \
  X(T, log1p##f, (T x), (x)) \
  X(T, log2##f, (T x), (x)) \
  X(T, normcdf##f, (T x), (x)) \
  X(T, normcdfinv##f, (T x), (x)) \
  X(T, rcbrt##f, (T x), (x)) \
  X(T, rsqrt##f, (T x), (x)) \
  X(T, sin##f, (T x), (x)) \
  X(T, sinh##f, (T x), (x)) \
  X(T, sinpi##f, (T x), (x)) \
  X(T, tan##f, (T x), (x)) \
  X(T, tanh##f, (T x), (x)) \
  X(T, tgamma##f, (T x), (x)) \
  X(T, y0##f, (T x), (x)) \
  X(T, y1##f, (T x), (x)) \
  X(T, atan2##f, (T x, T y), (x, y)) \
  X(T, hypot##f, (T x, T y), (x, y)) \
  X(T, pow##f, (T x, T y), (x, y))

#define __TRIPOD_INEXACT_MATH(X, T, f) \
  __TRIPOD_ROUNDED_MATH(X, T, f) \
  X(T, jn##f, (int n, T x), (n, x)) \
  X(T, yn##f, (int n, T x), (n, x)) \
  X(T, powi##f, (T x, int n), (x, n)) \
  X(T, rhypot##f, (T x, T y), (x, y)) \
  X(T, norm3d##f, (T x, T y, T z), (x, y, z)) \
  X(T, norm4d##f, (T x, T y, T z, T w), (x, y, z, w)) \
  X(T, norm##f, (int count, const T* terms), (count, terms)) \
  X(T, rnorm3d##f, (T x, T y, T z), (x, y, z)) \
  X(T, rnorm4d##f, (T x, T y, T z, T w), (x, y, z, w)) \
  X(T, rnorm##f, (int count, const T* terms), (count, terms))
// clang-format on

#endif  // TRIPOD_HIP_DETAIL_MATH_NAMES_H_
