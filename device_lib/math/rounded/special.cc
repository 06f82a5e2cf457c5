// The error, gamma and Bessel functions, correctly rounded. Their estimates are the accurate
// functions in double.

#include "device_lib/math/rounded/rounding.h"

namespace tripod::math::rounded {

#define TRIPOD_EXPORT(name)                                       \
  extern "C" float __tripod_rounded_##name##f(float x) {          \
    return RoundAccurate<__tripod_##name>(x, __tripod_##name(x)); \
  }
TRIPOD_EXPORT(cyl_bessel_i0)
TRIPOD_EXPORT(erf)
TRIPOD_EXPORT(erfc)
TRIPOD_EXPORT(erfcinv)
TRIPOD_EXPORT(erfcx)
TRIPOD_EXPORT(erfinv)
TRIPOD_EXPORT(j0)
TRIPOD_EXPORT(lgamma)
TRIPOD_EXPORT(normcdf)
TRIPOD_EXPORT(normcdfinv)
TRIPOD_EXPORT(tgamma)
TRIPOD_EXPORT(y0)
TRIPOD_EXPORT(y1)

// These start as x / 2 +- x^3 / 16. Half of a tiny float may be a midpoint, and the second term is
// then far too small for a double to hold, so something larger stands in for it.
#define TRIPOD_EXPORT_FIRST_ORDER(name, sign)                                       \
  extern "C" float __tripod_rounded_##name##f(float x) {                            \
    const double y = __tripod_##name(x);                                            \
    return RoundAccurate<__tripod_##name>(                                          \
        x, Abs(x) < 2 * kSmallestNormal<float> ? x * (0.5 + (sign) * 0x1p-40) : y); \
  }
TRIPOD_EXPORT_FIRST_ORDER(cyl_bessel_i1, 1)
TRIPOD_EXPORT_FIRST_ORDER(j1, -1)

}  // namespace tripod::math::rounded
