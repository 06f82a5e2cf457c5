// Cube roots and their reciprocals: Newton's method, with the last residual exact. Within 1 ULP.

#include "device_lib/math/pair.h"

namespace tripod::math {
namespace {

// x^(-1/3) to more than half the precision. The guess divides the exponent by -3, and is
// within 3.5%. With e = 1 - x y^3, each step applies the start of the series of (1 - e)^(-1/3).
template <typename T>
T Estimate(T x) {
  constexpr uint32_t kOffset = HighWord(T(0.9665)) + HighWord(T(1)) / 3;
  T y = FromBits<T>(static_cast<Unsigned<T>>(kOffset - HighWord(x) / 3) << (8 * sizeof(T) - 32));
#pragma unroll
  for (int step = 0; step < (kIsFloat<T> ? 1 : 2); ++step) {
    const T e = Fma(-x * y, y * y, T(1));
    y = Fma(y * e, Fma(Fma(e, 14.0 / 81, T(2.0 / 9)), e, T(1.0 / 3)), y);
  }
  return y;
}

template <typename T>
T PositiveCbrt(T x) {
  const T y = Estimate(x);
  const T root = x * (y * y);
  const Pair<T> square = Product(root, root);
  return Fma(Fma(-square.lo, root, Fma(-square.hi, root, x)), y * y * T(1.0 / 3), root);
}

template <typename T>
T PositiveRcbrt(T x) {
  const T y = Estimate(x);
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
