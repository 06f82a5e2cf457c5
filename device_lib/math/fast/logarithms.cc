// The fast tier's logarithms and inverse hyperbolic functions.

#include "device_lib/math/fast/kernels.h"

namespace tripod::math::fast {
namespace {

// ln(2^k (1 + f)). `shift` is k in the place of a float's exponent.
struct Logarithm {
  // k c + rest
  [[nodiscard]] float Plus(float c, float rest) const {
    return Fma(static_cast<float>(static_cast<int>(shift)), c * 0x1p-23F, rest);
  }

  template <typename Coefficients>
  [[nodiscard]] float Natural(const Coefficients& p) const {
    return Plus(kLn2<float>.hi, Fma(f * Horner(f, p), f, f));
  }

  [[nodiscard]] float ToBase(Pair<float> c) const {
    const float tail = f * Fma(f * Horner(f, kFastLog<float>), c.hi, c.lo);
    const double per_binade = (double{c.hi} + c.lo) * kLn2<double>.hi;
    return Plus(static_cast<float>(per_binade), Fma(f, c.hi, tail));
  }

  uint32_t shift;
  float f;
};

// It takes x to between `start` and twice that.
uint32_t ShiftOf(float x, float start) { return (Bits(x) - Bits(start)) & Bits(-kInfinity<float>); }

// With this start, the sum is never smaller than its second term.
Logarithm LogOf(float x) {
  const uint32_t shift = ShiftOf(x, kSqrt2<float>.hi / 2);
  return {shift, FromBits<float>(Bits(x) - shift) - 1};
}

// y is above -1 and below 2^126. With this start, f is exact.
float Log1p(float y) {
  const uint32_t shift = ShiftOf(1 + y, 0.75);
  const auto scale = FromBits<float>(Bits(1.0F) - shift);
  return Logarithm{shift, Fma(y, scale, scale - 1)}.Natural(kFastLog1p<float>);
}

bool IsUsual(float x) { return IsWithin(x, kSmallestNormal<float>, 0x1p126F); }

Estimate Log(float x) { return {LogOf(x).Natural(kFastLog<float>), IsUsual(x)}; }
Estimate Log2(float x) { return {LogOf(x).ToBase(kLog2E<float>), IsUsual(x)}; }
Estimate Log10(float x) { return {LogOf(x).ToBase(kLog10E<float>), IsUsual(x)}; }
Estimate LogOfOnePlus(float x) { return {CopySign(Log1p(x), x), IsUsual(1 + x)}; }

Estimate Asinh(float x) {
  const float a = Abs(x);
  const float square = Fma(a, a, 1.0F);
  const float ratio = a * Inverse(Fma(square, __tripod_native_rsqrtf(square), 1.0F));
  return {CopySign(Log1p(Fma(a, ratio, a)), x), a < 0x1p60F};
}

Estimate Acosh(float x) {
  const float t = x - 1;
  const float square = Fma(t, x, t);
  return {Log1p(Fma(square, __tripod_native_rsqrtf(square), t)), IsWithin(t, 0x1p-23F, 0x1p60F)};
}

Estimate Atanh(float x) {
  const float a = Abs(x);
  return {Log1p(a * Inverse(Fma(a, -0.5, 0.5F))) * CopySign(0.5, x), a < 1};
}

}  // namespace

TRIPOD_EXPORT_FAST(log, Log)
TRIPOD_EXPORT_FAST(log2, Log2)
TRIPOD_EXPORT_FAST(log10, Log10)
TRIPOD_EXPORT_FAST(log1p, LogOfOnePlus)
TRIPOD_EXPORT_FAST(asinh, Asinh)
TRIPOD_EXPORT_FAST(acosh, Acosh)
TRIPOD_EXPORT_FAST(atanh, Atanh)

}  // namespace tripod::math::fast
