// Sines, cosines and tangents, correctly rounded.

#include "device_lib/math/rounded/kernels.h"

namespace tripod::math::rounded {
namespace {

// Up to here, two parts of pi suffice.
constexpr float kLimit = 0x1p28;

// x - halves pi
double Remainder(double x, double halves) {
  return Fma(halves, -kPi<double>.lo, Fma(halves, -kPi<double>.hi, x));
}

double NegatedIfOdd(double x, int64_t n) { return FlipSign(x, static_cast<uint64_t>(n) << 63); }

Estimate Sin(float x) {
  const double a = Abs(x);
  const Integer<double> n = NearestInteger(a, kTwoOverPi<double>.hi / 2);
  return {WithSignOf(NegatedIfOdd(Odd(Remainder(a, n.real), kQuickSin<double>), n.value), x),
          Abs(x) < kLimit};
}

Estimate Cos(float x) {
  const double a = Abs(x);
  const Integer<double> n = NearestInteger(a + kHalfPi<double>.hi, kTwoOverPi<double>.hi / 2);
  return {NegatedIfOdd(Odd(Remainder(a, n.real - 0.5), kQuickSin<double>), n.value),
          Abs(x) < kLimit};
}

// Lambert's continued fraction, r / (1 - z / (3 - z / (5 - ... z / 13))), is good to 2^-41.
Estimate Tan(float x) {
  const double a = Abs(x);
  const Integer<double> n = NearestInteger(a, kTwoOverPi<double>.hi);
  const double r = Fma(n.real, -kHalfPi<double>.mid, Fma(n.real, -kHalfPi<double>.hi, a));
  const double z = r * r;
  const double above = r * Fma(Fma(378 - z, z, -17325.0), z, 135135.0);
  const double below = Fma(Fma(Fma(z, -28, 3150.0), z, -62370.0), z, 135135.0);
  const bool odd = n.value % 2 != 0;
  return {WithSignOf((odd ? -below : above) * Inverse(odd ? above : below), x), Abs(x) < kLimit};
}

// From -1 to 1, exactly.
float WithinTurn(float x) { return Fma(Rint(x / 2), -2, x); }

double SinOfHalfTurns(double t) { return Odd(t * kPi<double>.hi, kQuickSin<double>); }

Estimate Sinpi(float x) {
  const float t = WithinTurn(Abs(x));
  return {WithSignOf(SinOfHalfTurns(Abs(t) > 0.5F ? CopySign(1, t) - t : t), x)};
}

Estimate Cospi(float x) { return {SinOfHalfTurns(0.5 - Abs(WithinTurn(x)))}; }

}  // namespace

TRIPOD_EXPORT_ROUNDED(sin, Sin)
TRIPOD_EXPORT_ROUNDED(cos, Cos)
TRIPOD_EXPORT_ROUNDED(tan, Tan)
TRIPOD_EXPORT_ROUNDED(sinpi, Sinpi)
TRIPOD_EXPORT_ROUNDED(cospi, Cospi)
TRIPOD_EXPORT_SINCOS(rounded, f)
TRIPOD_EXPORT_SINCOS(rounded, pif)

}  // namespace tripod::math::rounded
