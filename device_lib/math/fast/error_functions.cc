// The fast tier's erfc and its relatives, and their inverses. They use no table.

#include "device_lib/math/exp_kernel.h"
#include "device_lib/math/fast/kernels.h"

namespace tripod::math::fast {
namespace {

// a is not negative. The division by 1 + 2a is corrected by its residual.
float PositiveErfcx(float a) {
  const float excess = Horner((a - 2) * Inverse(a + 2), kFastErfcx<float>);
  const float inverse = Inverse(Fma(a, 2, 1.0F));
  const float quotient = Fma(excess, inverse, inverse);
  return Fma((Fma(quotient, -2 * a, 1.0F) - quotient) + excess, inverse, quotient);
}

// e^x 2^shift, which is normal.
float ShiftedExp(Pair<float> x, int shift) {
  const Integer<float> n = NearestInteger(x.hi, kLog2E<float>.hi);
  const float r = Fma(n.real, -kLn2<float>.hi, x.hi) + Fma(n.real, -kLn2<float>.lo, x.lo);
  return ExpReduced(r) * TwoTo<float>(n.value + shift);
}

Estimate Erfc(float x) {
  const float a = WithinReach(Abs(x), 10.5);
  const float tail = PositiveErfcx(a) * ShiftedExp(Product(-a, a), 64) * 0x1p-64F;
  return {x < 0 ? 2 - tail : tail};
}

Estimate Normcdf(float x) {
  const float a = WithinReach(Abs(x), 14.5);
  const float tail =
      PositiveErfcx(a * (kSqrt2<float>.hi / 2)) * ShiftedExp(Product(a * -0.5F, a), 63) * 0x1p-64F;
  return {x > 0 ? 1 - tail : tail};
}

Estimate Erfcx(float x) {
  float result = PositiveErfcx(Abs(x));
  if (x < 0) result = ShiftedExp(Product(x, x), 1) - result;
  return {result, x > -9 && x < 0x1p100F};
}

// `factor` times erfinv(y) / y, where `rest` is 1 - y^2.
Estimate Invert(float factor, float rest) {
  return {Fma(factor, Horner(__tripod_native_log2f(rest), kFastErfinv<float>), factor),
          rest >= 0x1p-8F};
}

Estimate Erfinv(float y) {
  const auto [value, holds] = Invert(y, Fma(-y, y, 1.0F));
  return {CopySign(value, y), holds};
}

Estimate Erfcinv(float q) { return Invert(1 - q, q * (2 - q)); }

Estimate Normcdfinv(float p) {
  return Invert(Fma(p, 2 * kSqrt2<float>.hi, -kSqrt2<float>.hi), p * Fma(p, -4, 4.0F));
}

}  // namespace

TRIPOD_EXPORT_FAST(erfc, Erfc)
TRIPOD_EXPORT_FAST(erfcx, Erfcx)
TRIPOD_EXPORT_FAST(normcdf, Normcdf)
TRIPOD_EXPORT_FAST(erfinv, Erfinv)
TRIPOD_EXPORT_FAST(erfcinv, Erfcinv)
TRIPOD_EXPORT_FAST(normcdfinv, Normcdfinv)

}  // namespace tripod::math::fast
