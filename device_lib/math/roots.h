// Square roots to more than working precision. Newton's method from a guess in the bits needs only
// multiplications, so it is faster than a vector unit's square root and gives the reciprocal too.

#ifndef TRIPOD_DEVICE_LIB_MATH_ROOTS_H_
#define TRIPOD_DEVICE_LIB_MATH_ROOTS_H_

#include "device_lib/math/pair.h"

namespace tripod::math {

// 1 / sqrt(x) for a normal x, or something finite for 0. The guess, which halves and negates the
// exponent, is within 3.5%; the steps give 9, 17, 34 and then all bits.
template <int kSteps, typename T>
T RsqrtEstimate(T x) {
  T y = FromBits<T>(Bits(T(0.9662)) + (Bits(T(1)) >> 1) - (Bits(x) >> 1));
  const T half = x * T(-0.5);
#pragma unroll
  for (int i = 0; i < kSteps; ++i) y *= Fma(half * y, y, T(1.5));
  return y;
}

// These many steps, and the correction that follows them, give ten bits beyond working precision.
template <typename T>
inline constexpr int kRootSteps = kIsFloat<T> ? 2 : 3;

// The argument and the result are normal.
template <int kMoreSteps = 0, typename T>
Pair<T> SqrtPair(Pair<T> x) {
  const T y = RsqrtEstimate<kRootSteps<T> + kMoreSteps>(x.hi);
  const T root = x.hi * y;
  return Fused(Fma(-root, root, x.hi) + x.lo, y * T(0.5), root);
}

// 1 / sqrt(x) = estimate (1 + residual / 2)
template <typename T>
struct InverseRoot {
  T estimate;
  T residual;

  [[nodiscard]] Pair<T> pair() const { return {estimate, residual * (estimate * T(0.5))}; }
  [[nodiscard]] T Rounded() const { return Fma(residual, estimate * T(0.5), estimate); }
};

template <int kMoreSteps = 0, typename T>
InverseRoot<T> RsqrtOf(Pair<T> x) {
  const T y = RsqrtEstimate<kRootSteps<T> + kMoreSteps>(x.hi);
  const Pair<T> root = IsKnownZero(x.lo) ? Product(x.hi, y) : x * y;
  return {.estimate = y, .residual = Fma(-root.lo, y, Fma(-root.hi, y, T(1)))};
}

}  // namespace tripod::math

#endif  // TRIPOD_DEVICE_LIB_MATH_ROOTS_H_
