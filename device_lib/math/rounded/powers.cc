// pow, hypot and the cube roots, correctly rounded.

#include "device_lib/math/roots.h"
#include "device_lib/math/rounded/kernels.h"
#include "device_lib/math/rounded/midpoints.h"
#include "device_lib/math/wide.h"

namespace tripod::math::rounded {
namespace {

// What the logarithms cannot tell from a tie is taken for one. Among all pairs of floats, the
// chance that any other comes so near is about one in a thousand.
[[gnu::noinline, gnu::const]] float SlowPow(float x, float y) {
  return RoundBySide(__tripod_pow(x, y), [&](double m) {
    const Wide log = WideLog(m);
    const double excess = (WideLog(Abs(x)) * double{y} - log).hi;
    return Abs(excess) < Abs(log.hi) * 0x1p-99 ? 0 : excess;
  });
}

// The squares are exact, and so is their sum.
[[gnu::noinline, gnu::const]] float SlowHypot(float x, float y) {
  return RoundBySide(__tripod_hypot(x, y), [&](double m) {
    const Wide sum = Sum(double{x} * x, double{y} * y);
    return Fma(-m, m, sum.hi) + sum.lo;
  });
}

// One step in double from the float's estimate.
double PositiveRcbrt(float a) {
  const double y = RcbrtEstimate(a);
  const double e = Fma(-a * y, y * y, 1.0);
  return Fma(y * e, Fma(e, 2.0 / 9, 1.0 / 3), y);
}

bool IsNormal(float x) { return IsWithin(Abs(x), kSmallestNormal<float>, kInfinity<float>); }

Estimate Cbrt(float x) {
  const double y = PositiveRcbrt(Abs(x));
  return {x * (y * y), IsNormal(x)};
}

Estimate Rcbrt(float x) { return {WithSignOf(PositiveRcbrt(Abs(x)), x), IsNormal(x)}; }

}  // namespace

TRIPOD_EXPORT_ROUNDED(cbrt, Cbrt)
TRIPOD_EXPORT_ROUNDED(rcbrt, Rcbrt)

extern "C" float __tripod_rounded_powf(float x, float y) {
  if (y == 2) return x * x;
  const double log = LogOf(x).Binary();
  return RoundEstimate({Power(log, y).Value(), IsPositiveAndFinite(x) && Abs(log * y) < 1000},
                       [&] { return SlowPow(x, y); });
}

extern "C" float __tripod_rounded_hypotf(float x, float y) {
  return RoundEstimate({Root(Fma(x, x, double{y} * y)), IsPositiveAndFinite(Abs(x) + Abs(y))},
                       [&] { return SlowHypot(x, y); });
}

}  // namespace tripod::math::rounded
