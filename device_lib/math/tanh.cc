// The hyperbolic tangent, within 1 ULP. In float it comes from a table. In double it
// is 1 - 2 / (e^2x + 1), in pairs, which absorb the cancellation until tanh x rounds to x.

#include "device_lib/math/coefficients/tanh.h"

#include "device_lib/math/exp_kernel.h"

namespace tripod::math {
namespace {

// From the limits on, the results round to 1.
float Tanh(float x) {
  const float a = AtMost(Abs(x), kTanhf.limit);
  const Pair<float> ratio = kTanhf.Ratio(a);
  // The ratio starts at exactly 1, so the correction may underflow.
  const float factor = AtMost(a, kTanhf.knee);
  return CopySign(Fma(factor, ratio.hi, factor * ratio.lo), x);
}

double Tanh(double x) {
  const auto [excess, n] = ExpPair<double>({2 * AtMost(Abs(x), 20)});
  const double power = TwoTo<double>(n.value);
  const Pair<double> head = Fused(power, excess.hi, power + 1);
  const Pair<double> inverse = Reciprocal(QuickSum(head.hi, Fma(power, excess.lo, head.lo)));
  const Pair<double> result = Fused(-2, inverse.hi, 1);
  return Abs(x) < 0x1p-28 ? x : CopySign(result.hi + Fma(-2, inverse.lo, result.lo), x);
}

}  // namespace

TRIPOD_EXPORT_UNARY(tanh, Tanh)

}  // namespace tripod::math
