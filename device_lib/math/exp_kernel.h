// What the exponentials share: e^x = 2^n e^r, with n = rint(x / ln 2) and |r| <= ln(2) / 2.

#ifndef TRIPOD_DEVICE_LIB_MATH_EXP_KERNEL_H_
#define TRIPOD_DEVICE_LIB_MATH_EXP_KERNEL_H_

#include "device_lib/math/coefficients/constants.h"
#include "device_lib/math/coefficients/exp.h"
#include "device_lib/math/scaling.h"

namespace tripod::math {

// y 2^n for any n, which may be infinite or NaN. y is from 2^-14 to 2^14, unless n is far out.
template <typename T>
T ApplyExponent(T y, Integer<T> n) {
  constexpr T kSafe = kBias<T> - 16;
  T result = FromBits<T>(Bits(y) + (static_cast<Unsigned<T>>(n.value) << kFractionBits<T>));
  if (Rarely(!(Abs(n.real) < kSafe))) {
    result = n.real < 0 ? 0 : n.real + kInfinity<T>;
    if (Abs(n.real) < 2 * kSafe) result = ScaleInHalves(y, n.value);
  }
  return result;
}

// e^r within 0.7 ULP.
template <typename T>
T ExpReduced(T r) {
  return Fma(Fma(Horner(r, kExp<T>), r, T(1)), r, T(1));
}

// e^x = 2^n (1 + excess). `excess` is good to a tenth of an ULP, and is not normal.
template <typename T>
struct Exponential {
  Pair<T> excess;
  Integer<T> n;

  // e^x / 2^n, normal.
  [[nodiscard]] Pair<T> significand() const {
    const Pair<T> sum = QuickSum(1, excess.hi);
    return QuickSum(sum.hi, sum.lo + excess.lo);
  }

  [[nodiscard]] T Rounded() const {
    const Pair<T> sum = QuickSum(1, excess.hi);
    return ApplyExponent(sum.hi + (sum.lo + excess.lo), n);
  }

  // e^x times a normal `factor` from 2^-13 to 2^13.
  [[nodiscard]] T RoundedTimes(Pair<T> factor) const {
    const Pair<T> sum = QuickSum(1, excess.hi);
    return ApplyExponent(RoundProduct({sum.hi, sum.lo + excess.lo}, factor), n);
  }
};

// Subtracting n times the high part of ln 2 is exact. What is left over acts through the
// derivative.
template <typename T>
Exponential<T> ExpPair(Pair<T> x) {
  const Integer<T> n = NearestInteger(x.hi, kLog2E<T>.hi);
  const T r = Fma(n.real, -kLn2<T>.hi, x.hi);
  const T rest = Fma(n.real, -kLn2<T>.lo, x.lo);
  const Pair<T> head = Fused(r * T(0.5), r, r);
  const T tail = Fma(r * r * r, Horner(r, kExpm1<T>), head.lo);
  return {.excess = {head.hi, Fma(rest, head.hi + tail, rest) + tail}, .n = n};
}

}  // namespace tripod::math

#endif  // TRIPOD_DEVICE_LIB_MATH_EXP_KERNEL_H_
