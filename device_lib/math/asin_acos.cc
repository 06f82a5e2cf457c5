// asin and acos. Up to 1/2 asin is a polynomial, and beyond it acos x = 2 asin sqrt((1 - x) / 2).
// Either way the result is a multiple of pi / 2 plus a multiple of that polynomial. Within 1 ULP.

#include "device_lib/math/coefficients/constants.h"
#include "device_lib/math/coefficients/trigonometry.h"
#include "device_lib/math/roots.h"

namespace tripod::math {
namespace {

// quarters pi / 2 + factor asin s, where s is a or, above 1/2, the root.
template <typename T>
T Combine(T a, Like<T> quarters, Like<T> factor) {
  const bool outer = a > T(0.5);
  const T z = outer ? Fma(a, -0.5, T(0.5)) : a * a;
  const Pair<T> root = SqrtPair<0, T>({z, -0.0});
  const T s = outer ? root.hi : a;
  const T tail = Fma(s * z, Horner(z, kAsin<T>), outer ? root.lo : 0);
  const Pair<T> head = Fused(factor, s, quarters * kHalfPi<T>.hi);
  return a > 1 ? kNan<T> : head.hi + Fma(factor, tail, Fma(quarters, kHalfPi<T>.mid, head.lo));
}

template <typename T>
T Asin(T x) {
  const bool outer = Abs(x) > T(0.5);
  return CopySign(Combine(Abs(x), outer ? 1 : 0, outer ? -2 : 1), x);
}

template <typename T>
T Acos(T x) {
  const bool outer = Abs(x) > T(0.5);
  const T sign = CopySign(1, x);
  return Combine(Abs(x), outer ? 1 - sign : 1, outer ? 2 * sign : -sign);
}

}  // namespace

TRIPOD_EXPORT_UNARY(asin, Asin)
TRIPOD_EXPORT_UNARY(acos, Acos)

}  // namespace tripod::math
