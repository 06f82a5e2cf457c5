// The functions that HIP also offers on the host, where the C library does not have them yet.

#ifndef TRIPOD_HIP_DETAIL_HOST_MATH_H_
#define TRIPOD_HIP_DETAIL_HOST_MATH_H_

#include <hip/detail/host_rounded_math.h>

#include <math.h>

#if !__GLIBC_PREREQ(2, 42) || !defined(_GNU_SOURCE)
static inline double rsqrt(double x) { return (double)(1 / sqrtl(x)); }
static inline float rsqrtf(float x) { return (float)rsqrt(x); }
#endif

#if !__GLIBC_PREREQ(2, 41) || !defined(_GNU_SOURCE)
// Each reduces its argument exactly, to within a quarter turn of a zero.
static inline double sinpi(double x) {
  const double r = remainder(x, 2);
  const double near_zero = fabs(r) > 0.5 ? copysign(1, r) - r : r;
  return near_zero == 0 ? copysign(0, x) : (double)sinl(acosl(-1) * near_zero);
}
static inline double cospi(double x) {
  return (double)sinl(acosl(-1) * (0.5L - fabs(remainder(x, 2))));
}
static inline float sinpif(float x) { return (float)sinpi(x); }
static inline float cospif(float x) { return (float)cospi(x); }
#endif

#endif  // TRIPOD_HIP_DETAIL_HOST_MATH_H_
