// Cube roots and their reciprocals: Newton's method, with the last residual exact. Within 1 ULP.

#include "device_lib/math/roots.h"

namespace tripod::math {
namespace {

template <typename T>
T PositiveCbrt(T x) {
  const T y = RcbrtEstimate(x);
  const T root = x * (y * y);
  const Pair<T> square = Product(root, root);
  return Fma(Fma(-square.lo, root, Fma(-square.hi, root, x)), y * y * T(1.0 / 3), root);
}

template <typename T>
T PositiveRcbrt(T x) {
  const T y = RcbrtEstimate(x);
  const Pair<T> most = Product(x, y) * y;
  return Fma(Fma(-most.lo, y, Fma(-most.hi, y, T(1))), y * T(1.0 / 3), y);
}

template <bool kReciprocal, typename T>
T Root(T x) {
  const auto positive = [](T a) { return kReciprocal ? PositiveRcbrt(a) : PositiveCbrt(a); };
  const T a = Abs(x);
  T result = positive(a);
  // The residual of a small x would underflow.
  if (Rarely(!IsWithin(a, kSmallestNormal<T> * kBoost<T>, kInfinity<T>))) {
    result = kReciprocal ? 1 / a : a;
    if (a > 0 && a < kInfinity<T>)
      result = positive(a * kBoost<T> * kBoost<T> * kBoost<T>) *
               (kReciprocal ? kBoost<T> : 1 / kBoost<T>);
  }
  return CopySign(result, x);
}

}  // namespace

TRIPOD_EXPORT_UNARY(cbrt, Root<false>)
TRIPOD_EXPORT_UNARY(rcbrt, Root<true>)

}  // namespace tripod::math
