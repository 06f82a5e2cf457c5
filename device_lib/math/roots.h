// Roots to more than working precision. Newton's method from a guess in the bits needs only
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

// Extends a reciprocal square root of normal floats to the subnormal ones.
template <typename Function>
float OverAllFloats(float x, Function of_normal) {
  const bool subnormal = Abs(x) < kSmallestNormal<float>;
  const float result = of_normal(subnormal ? x * 0x1p24F : x);
  return subnormal ? result * 0x1p12F : result;
}

// x^(-1/3) to more than half the precision, for a positive and normal x. The guess divides the
// exponent by -3, and is within 3.5%. With e = 1 - x y^3, each step applies the start of the series
// of (1 - e)^(-1/3).
template <typename T>
T RcbrtEstimate(T x) {
  constexpr uint32_t kOffset = HighWord(T(0.9665)) + HighWord(T(1)) / 3;
  T y = FromBits<T>(static_cast<Unsigned<T>>(kOffset - HighWord(x) / 3) << (8 * sizeof(T) - 32));
#pragma unroll
  for (int step = 0; step < (kIsFloat<T> ? 1 : 2); ++step) {
    const T e = Fma(-x * y, y * y, T(1));
    y = Fma(y * e, Fma(Fma(e, 14.0 / 81, T(2.0 / 9)), e, T(1.0 / 3)), y);
  }
  return y;
}

}  // namespace tripod::math

#endif  // TRIPOD_DEVICE_LIB_MATH_ROOTS_H_
