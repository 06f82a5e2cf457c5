// tanpi, atan2pi, asinpi and acospi in double, for OpenCL. All rest on a sine and a cosine with six
// bits to spare: the inverses take one Newton step from atan2's angle. Within 1 ULP.

#include "device_lib/math/accurate.h"
#include "device_lib/math/roots.h"
#include "device_lib/math/scaling.h"
#include "device_lib/math/trig_kernel.h"
#include "device_lib/math/wide.h"

namespace tripod::math {
namespace {

// Below this, an angle in radians is its own tangent.
constexpr int kTinyExponent = -60;

// Taylor's series, 1 - z / (n (n + 1)) (1 - z / ((n + 2) (n + 3)) (1 - ...)), from n = `first`.
Wide Series(Wide z, int first) {
  constexpr int kTerms = 10;
  constexpr int kWideTerms = 3;
  Wide sum = {1};
#pragma unroll
  for (int term = kTerms - 1; term >= 0; --term) {
    const double n = first + (2 * term);
    sum = term < kWideTerms ? Wide{1} - (z * sum * Reciprocal(Wide{n * (n + 1)}))
                            : Wide{Fma(z.hi * (-1 / (n * (n + 1))), sum.hi, 1.0)};
  }
  return sum;
}

struct Point {
  Wide x;
  Wide y;
};

// The point of the unit circle at the angle pi t. t is not negative.
Point OnCircle(double t) {
  const auto [r, quadrant] = ReduceHalfTurns(t);
  const Wide z = r * r;
  const Wide sine = Normalize(r * Series(z, 2));
  const Wide cosine = Series(z, 1);
  const double sign = (quadrant & 2) != 0 ? -1 : 1;
  return quadrant % 2 != 0 ? Point{Times(sine, -sign), Times(cosine, sign)}
                           : Point{Times(cosine, sign), Times(sine, sign)};
}

double TanPi(double x) {
  constexpr double kScale = TwoTo<double>(200);
  if (x == 0) return x;
  if (Abs(x) < TwoTo<double>(kTinyExponent)) return Round(kPi<double> * (x * kScale)) / kScale;
  const Point p = OnCircle(Abs(x));
  // Zeros and poles have the signs that IEEE 754 asks for.
  const bool on_axis = p.x.hi == 0 || p.y.hi == 0;
  return FlipSign(on_axis ? (p.y.hi + 0) / (p.x.hi + 0) : Round(p.y / p.x), Bits(x));
}

// The pairs are normal, and y is not negative.
double HalfTurnsTo(Point p) {
  const double rough = __tripod_atan2(p.y.hi, p.x.hi) / kPi<double>.hi;
  if (p.x.hi == 0 || p.y.hi == 0 || !IsFinite(p.x.hi) || !IsFinite(p.y.hi)) return rough;
  const int of_x = Decompose(Abs(p.x.hi), 1).exponent;
  const int of_y = Decompose(p.y.hi, 1).exponent;
  const auto lowered = [](Wide a, int n) { return Wide{Scale(a.hi, -n), Scale(a.lo, -n)}; };
  if (p.x.hi > 0 && of_y - of_x < kTinyExponent)
    return Scale(Round(lowered(p.y, of_y) / Normalize(lowered(p.x, of_x) * kPi<double>)),
                 of_y - of_x);
  const Wide x = lowered(p.x, AtLeast(of_x, of_y));
  const Wide y = lowered(p.y, AtLeast(of_x, of_y));
  const Point near = OnCircle(rough);
  return rough + (Round((y * near.x) - (x * near.y)) /
                  (kPi<double>.hi * Fma(x.hi, near.x.hi, y.hi * near.y.hi)));
}

// sqrt(1 - x^2)
Wide OtherSide(double x) {
  if (!(Abs(x) < 1)) return {Abs(x) == 1 ? 0 : kNan<double>};
  return SqrtPair<1>(Normalize(Sum(1, -x) * Sum(1, x)));
}

}  // namespace

extern "C" {
double __tripod_tanpi(double x) { return TanPi(x); }
double __tripod_atan2pi(double y, double x) { return CopySign(HalfTurnsTo({{x}, {Abs(y)}}), y); }
double __tripod_asinpi(double x) { return CopySign(HalfTurnsTo({OtherSide(x), {Abs(x)}}), x); }
double __tripod_acospi(double x) { return HalfTurnsTo({{x}, OtherSide(x)}); }
}

}  // namespace tripod::math
