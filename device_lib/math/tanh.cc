// tanh x = 1 - 2 / (e^2x + 1), in pairs, which absorb the cancellation until tanh x rounds to x.
// Within 1 ULP.

#include "device_lib/math/exp_kernel.h"

namespace tripod::math {
namespace {

template <typename T>
T Tanh(T x) {
  const auto [excess, n] = ExpPair<T>({2 * AtMost(Abs(x), Choose<T>(10, 20))});
  const T power = TwoTo<T>(n.value);
  const Pair<T> head = Fused(power, excess.hi, power + 1);
  const Pair<T> inverse = Reciprocal(QuickSum(head.hi, Fma(power, excess.lo, head.lo)));
  const Pair<T> result = Fused(-2, inverse.hi, 1);
  return Abs(x) < Choose<T>(0x1p-13, 0x1p-28)
             ? x
             : CopySign(result.hi + Fma(-2, inverse.lo, result.lo), x);
}

}  // namespace

TRIPOD_EXPORT_UNARY(tanh, Tanh)

}  // namespace tripod::math
