// Taking numbers apart into significand and exponent, and scaling by powers of two.

#ifndef TRIPOD_DEVICE_LIB_MATH_SCALING_H_
#define TRIPOD_DEVICE_LIB_MATH_SCALING_H_

#include "device_lib/math/real.h"

namespace tripod::math {

template <typename T>
struct Decomposed {
  T significand;
  int exponent;
};

// x = significand 2^exponent, with start <= significand < 2 start. x is positive and normal.
template <typename T>
Decomposed<T> DecomposeNormal(T x, Like<T> start) {
  const auto exponent = static_cast<Int<T>>(Bits(x) - Bits(start)) >> kFractionBits<T>;
  return {FromBits<T>(Bits(x) - (static_cast<Unsigned<T>>(exponent) << kFractionBits<T>)),
          static_cast<int>(exponent)};
}

// The same for any positive, finite x.
template <typename T>
Decomposed<T> Decompose(T x, Like<T> start) {
  const bool subnormal = x < kSmallestNormal<T>;
  Decomposed<T> parts = DecomposeNormal(subnormal ? x * kBoost<T> : x, start);
  parts.exponent -= subnormal ? kPrecision<T> : 0;
  return parts;
}

// x 2^n, where x 2^(n/2) is normal.
template <typename T>
T ScaleInHalves(T x, Int<T> n) {
  return x * TwoTo<T>(n >> 1) * TwoTo<T>(n - (n >> 1));
}

// The same, and cheaper, for an n that is at most 4 above the largest exponent and far from the
// least.
template <typename T>
T ScaleUp(T x, Int<T> n) {
  return x * 16 * TwoTo<T>(n - 4);
}

// x 2^n, correctly rounded, for any x and n.
template <typename T>
T Scale(T x, int n) {
  constexpr int kFar = 4 * kBias<T>;
  constexpr int kLimit = 2 * kBias<T> - 4;
  if (!Rarely(n < 1 - kBias<T> || n > kBias<T>)) return x * TwoTo<T>(n);
  if (x == 0 || !IsFinite(x)) return x;
  const auto [significand, exponent] = Decompose(Abs(x), 1);
  return ScaleInHalves(
      CopySign(significand, x),
      AtMost(AtLeast(exponent + AtMost(AtLeast(n, -kFar), kFar), -kLimit), kLimit));
}

}  // namespace tripod::math

#endif  // TRIPOD_DEVICE_LIB_MATH_SCALING_H_
