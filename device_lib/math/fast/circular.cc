// The fast tier's sines, cosines and tangents.

#include "device_lib/math/fast/kernels.h"

namespace tripod::math::fast {
namespace {

Estimate Sin(float x) {
  const float a = Abs(x);
  const Integer<float> n = NearestInteger(a, kTwoOverPi<float>.hi / 2);
  return {FlipSign(Sine(Remainder(a, n.real, 2), n.value), Bits(x)), a < kLargestAngle};
}

Estimate Cos(float x) {
  const float a = Abs(x);
  const Integer<float> n = NearestInteger(a + kHalfPi<float>.hi, kTwoOverPi<float>.hi / 2);
  return {Sine(Remainder(a, n.real - 0.5F, 2), n.value), a < kLargestAngle};
}

Estimate Tan(float x) {
  const float a = Abs(x);
  const Integer<float> n = NearestInteger(a, kTwoOverPi<float>.hi);
  const float t = Odd(Remainder(a, n.real, 1), kFastTan<float>);
  return {FlipSign(n.value % 2 != 0 ? Inverse(-t) : t, Bits(x)), a < kLargestAngle};
}

// The sine of a half turns and `ahead` quadrants. Adding zero turns -0 into +0.
Estimate OfHalfTurns(float a, uint32_t ahead) {
  const Integer<float> n = NearestInteger(a, 2);
  const float r = Fma(n.real, -0.5, a);
  const float z = r * r;
  const float tail = r * Fma(z, Horner(z, kFastSinPi<float>), kPi<float>.lo);
  const float sine = Fma(r, kPi<float>.hi, tail);
  const float cosine = Fma(z, Horner(z, kFastCosPi<float>), 1.0F);
  const uint32_t quadrant = n.value + ahead;
  return {FlipSign(quadrant % 2 != 0 ? cosine : sine, quadrant << 30) + 0, a < 0x1p20F};
}

Estimate Sinpi(float x) {
  const auto [value, holds] = OfHalfTurns(Abs(x), 0);
  return {FlipSign(value, Bits(x)), holds};
}

Estimate Cospi(float x) { return OfHalfTurns(Abs(x), 1); }

}  // namespace

TRIPOD_EXPORT_FAST(sin, Sin)
TRIPOD_EXPORT_FAST(cos, Cos)
TRIPOD_EXPORT_FAST(tan, Tan)
TRIPOD_EXPORT_FAST(sinpi, Sinpi)
TRIPOD_EXPORT_FAST(cospi, Cospi)
TRIPOD_EXPORT_SINCOS(fast_tier, f)
TRIPOD_EXPORT_SINCOS(fast_tier, pif)

}  // namespace tripod::math::fast
