// asin, acos, atan and atan2, correctly rounded.

#include "device_lib/math/rounded/kernels.h"
#include "device_lib/math/rounded/midpoints.h"
#include "device_lib/math/wide.h"

namespace tripod::math::rounded {
namespace {

// asin a or, above 1/2, half of acos a.
double ReducedAsin(float a) {
  const bool outer = a > 0.5F;
  const double wide = outer ? Fma(a, -0.5, 0.5F) : a;
  const double z = outer ? wide : wide * wide;
  return (outer ? Root(z) : wide) * Horner(z, kQuickAsin<double>);
}

Estimate Asin(float x) {
  const double reduced = ReducedAsin(Abs(x));
  return {WithSignOf(Abs(x) > 0.5F ? Fma(reduced, -2, kHalfPi<double>.hi) : reduced, x),
          Abs(x) < 1};
}

Estimate Acos(float x) {
  const double reduced = WithSignOf(ReducedAsin(Abs(x)), x);
  const double outer = Fma(reduced, 2, x < 0 ? kPi<double>.hi : 0);
  return {Abs(x) > 0.5F ? outer : kHalfPi<double>.hi - reduced, Abs(x) < 1};
}

// The angle of a point in the first quadrant that is finite and not the origin. It is measured from
// the nearest axis or the diagonal.
double AngleTo(double x, double y) {
  constexpr double kTanOfSixteenth = 0x1.a8279p-2;
  const bool flat = y < kTanOfSixteenth * x;
  const bool steep = x < kTanOfSixteenth * y;
  const double cosine = steep ? 0 : 1;
  const double sine = flat ? 0 : 1;
  const double t = Fma(y, cosine, -x * sine) * Inverse(Fma(x, cosine, y * sine));
  return Fma(sine - cosine + 1, kPi<double>.hi / 4, Odd(t, kQuickAtan<double>));
}

Estimate Atan(float x) { return {WithSignOf(AngleTo(1, WithinReach(Abs(x), 0x1p60F)), x)}; }

// |y| cos m - x sin m is the sine of the angle less m, times the distance.
[[gnu::noinline, gnu::const]] float SlowAtan2(float y, float x) {
  return RoundBySide(__tripod_atan2(y, x), [&](double m) {
    const Complex turn = SumSeries({{1}, {0}}, 44, [&](int k) { return Wide{m} / k; });
    return (turn.real * double{Abs(y)} - turn.imaginary * double{x}).hi;
  });
}

}  // namespace

TRIPOD_EXPORT_ROUNDED(asin, Asin)
TRIPOD_EXPORT_ROUNDED(acos, Acos)
TRIPOD_EXPORT_ROUNDED(atan, Atan)

extern "C" float __tripod_rounded_atan2f(float y, float x) {
  const double angle = AngleTo(Abs(x), Abs(y));
  return RoundEstimate({WithSignOf(SignBit(x) ? kPi<double>.hi - angle : angle, y),
                        IsPositiveAndFinite(Abs(x) + Abs(y))},
                       [&] { return SlowAtan2(y, x); });
}

}  // namespace tripod::math::rounded
