// e^x - 1 = 2^n ((1 - 2^-n) + (e^r - 1)), with the sum in pairs. Within 1 ULP.

#include "device_lib/math/exp_kernel.h"

namespace tripod::math {
namespace {

template <typename T>
T Expm1(T x) {
  // Below the first limit the result rounds to -1, and above the second it overflows.
  const auto [excess, n] =
      ExpPair<T>({AtMost(AtLeast(x, Choose<T>(-20, -40)), Choose<T>(90, 711))});
  const T power = TwoTo<T>(-AtMost(n.value, 2 * kPrecision<T>));
  // Where the power is so large that the sum drops its 1, the result is within an ULP of -1.
  return CopySign(ScaleUp(Round(QuickAdd(QuickSum(1, -power), excess)), n.value), x);
}

}  // namespace

TRIPOD_EXPORT_UNARY(expm1, Expm1)

}  // namespace tripod::math
