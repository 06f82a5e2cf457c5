// What the logarithms share: ln x = k ln 2 + ln(1 + f), with x = 2^k (1 + f).

#ifndef TRIPOD_DEVICE_LIB_MATH_LOG_KERNEL_H_
#define TRIPOD_DEVICE_LIB_MATH_LOG_KERNEL_H_

#include "device_lib/math/coefficients/constants.h"
#include "device_lib/math/coefficients/log.h"
#include "device_lib/math/scaling.h"

namespace tripod::math {

// k ln 2 + ln(1 + f) + rest, for f from -1/4 to 1/2. It is good to a third of an ULP, and not
// normal. A long polynomial is cheaper than the division that would shorten it.
template <typename T>
Pair<T> LogReduced(int exponent, T f, Like<T> rest) {
  const auto k = static_cast<T>(exponent);
  const T half = f * T(-0.5);
  const Pair<T> head = Fused(half, f, f);
  const T hi = Fma(k, kLn2<T>.hi, head.hi);
  const T small = (Fma(k, kLn2<T>.hi, -hi) + head.hi) + Fma(k, kLn2<T>.lo, head.lo + rest);
  return {hi, Fma(f * f * f, kIsFloat<T> ? Horner(f, kLog<T>) : SplitHorner(f, kLog<T>), small)};
}

// ln(2^extra x), for a positive and normal x.
template <typename T>
Pair<T> LogPair(T x, int extra = 0) {
  const auto [significand, exponent] = DecomposeNormal(x, 0.75);
  return LogReduced(exponent + extra, significand - 1, -0.0);
}

// ln(1 + y), for a normal and finite y above -1. In this range of significands, f is exact.
template <typename T>
Pair<T> Log1pPair(Pair<T> y) {
  const int exponent = DecomposeNormal(1 + y.hi, 0.75).exponent;
  const Unsigned<T> shift = static_cast<Unsigned<T>>(exponent) << kFractionBits<T>;
  const T four_scales = FromBits<T>(Bits(T(4)) - shift);
  const T f = FromBits<T>(Bits(y.hi) - shift) + Fma(four_scales, 0.25, T(-1));
  if (IsKnownZero(y.lo)) return LogReduced(exponent, f, -0.0);
  return LogReduced(exponent, f, y.lo * RoughReciprocal(1 + y.hi));
}

// ln x with ten bits to spare, for use in an exponent. x is positive and finite, and the result is
// normal. With s = (m - 1) / (m + 1), ln m = 2 atanh s.
template <bool kMayBeSubnormal = true, typename T>
Pair<T> AccurateLog(T x) {
  const auto [m, exponent] = (kMayBeSubnormal ? Decompose<T> : DecomposeNormal<T>)(x, 0.70710678);
  const Pair<T> s = Pair<T>{m - 1, -0.0} / QuickSum(1, m);
  const Pair<T> z = s * s;
  const Pair<T> near = QuickAdd(Times(s, 2), s * z * HornerPair(z, kAtanh<T>));
  return Normalize(QuickAdd(kLn2<T> * static_cast<T>(exponent), near));
}

}  // namespace tripod::math

#endif  // TRIPOD_DEVICE_LIB_MATH_LOG_KERNEL_H_
