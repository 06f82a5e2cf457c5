// The fast tier's exponentials and hyperbolic functions.

#include "device_lib/math/fast/kernels.h"

namespace tripod::math::fast {
namespace {

// 2^(x c + kShift), where both parts of c are positive. The estimate is best from 0 to 1, so n is
// rounded down. It stops where 2^n is no longer normal, and the estimate covers the rest.
template <int kShift = 0>
float Power(float x, Pair<float> c) {
  constexpr float kShifter = 0x1.8p23;
  constexpr float kSpan = 253;
  constexpr float kOffset = kBias<float> + kShift;
  const float share = __tripod_native_saturatef(Fma(x, c.hi / kSpan, (kOffset - 1.5F) / kSpan));
  const float shifted = Fma(share, kSpan, kShifter + 1);
  const float r = Fma(x, c.lo, Fma(x, c.hi, (kShifter + kOffset) - shifted));
  return __tripod_native_exp2f(r) * FromBits<float>(Bits(shifted) << kFractionBits<float>);
}

// Both are computed, which is cheaper than a branch that splits a warp.
float Either(bool is_first, float first, float second) { return is_first ? first : second; }

Estimate Exp(float x) { return {Power(x, kLog2E<float>)}; }
Estimate Exp10(float x) { return {Power(x, kLog2Of10<float>)}; }

Estimate Exp2(float x) {
  const bool subnormal = x < -126;
  const float result = __tripod_native_exp2f(subnormal ? x + 24 : x);
  return {subnormal ? result * 0x1p-24F : result};
}

// n stays 0 a little longer than is nearest, or the sum would cancel too much.
Estimate Expm1(float x) {
  const Integer<float> n = NearestInteger(Abs(x) < 0.405F ? 0 : x, kLog2E<float>.hi);
  const float r = Fma(n.real, -kLn2<float>.lo, Fma(n.real, -kLn2<float>.hi, x));
  const auto scale = TwoTo<float>(n.value);
  return {CopySign(Fma(scale, Fma(r * r, Horner(r, kFastExpm1<float>), r), scale - 1), x),
          Abs(x) < 87};
}

Estimate Sinh(float x) {
  const float a = Abs(x);
  const float half = Power<-1>(a, kLog2E<float>);
  return {CopySign(Either(a < 1, Odd(a, kFastSinh<float>), Fma(Inverse(half), -0.25, half)), x)};
}

Estimate Cosh(float x) {
  const float half = Power<-1>(Abs(x), kLog2E<float>);
  return {Fma(Inverse(half), 0.25, half)};
}

Estimate Tanh(float x) {
  const float a = Abs(x);
  const float growth = __tripod_native_exp2f(a * (2 * kLog2E<float>.hi));
  const float far = Fma(Inverse(growth + 1), -2, 1.0F);
  return {CopySign(Either(a < 0.625F, Odd(a, kFastTanh<float>), far), x)};
}

}  // namespace

TRIPOD_EXPORT_FAST_ON_GPUS(exp, Exp)
TRIPOD_EXPORT_FAST_ON_GPUS(exp2, Exp2)
TRIPOD_EXPORT_FAST_ON_GPUS(exp10, Exp10)
TRIPOD_EXPORT_FAST(expm1, Expm1)
TRIPOD_EXPORT_FAST_ON_GPUS(sinh, Sinh)
TRIPOD_EXPORT_FAST_ON_GPUS(cosh, Cosh)
TRIPOD_EXPORT_FAST_ON_GPUS(tanh, Tanh)

}  // namespace tripod::math::fast
