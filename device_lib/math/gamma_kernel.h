// What lgamma and tgamma share.

#ifndef TRIPOD_DEVICE_LIB_MATH_GAMMA_KERNEL_H_
#define TRIPOD_DEVICE_LIB_MATH_GAMMA_KERNEL_H_

#include "device_lib/math/coefficients/gamma.h"
#include "device_lib/math/log_kernel.h"
#include "device_lib/math/trig_kernel.h"

namespace tripod::math {

// lgamma x, normal, and good enough to be an exponent. x is positive, and x ln x is finite. Below
// 64 a table has it without its zeros at 1 and 2; below 1/2 it is lgamma(1 + x) - ln x.
template <typename T>
Pair<T> LogGammaPair(T x) {
  constexpr T kTableEnd = 64;
  const bool small = x < T(0.5);
  Pair<T> result = {0};
  if (x < kTableEnd) {
    const Pair<T> at = QuickSum(small ? 1 : 0, x);
    const Pair<T> zeros = Sum(small ? -1 : -2, x) * (small ? x : x - 1);
    result = zeros * kLogGamma<T>(RowOf(at.hi, 0.5, 2), at);
  }
  if (small || !(x < kTableEnd)) {
    const Pair<T> log = AccurateLog(x);
    const T inverse = 1 / x;
    const Pair<T> offset =
        QuickSum(kStirlingOffset<T>.hi,
                 Fma(inverse, Horner(inverse * inverse, kStirling<T>), kStirlingOffset<T>.lo));
    const Pair<T> stirling = QuickSum(x, T(-0.5)) * Pair<T>{log.hi - 1, log.lo};
    result = QuickAdd(small ? -log : stirling, small ? result : offset);
  }
  return Normalize(result);
}

// gamma(-x) gamma(x) = -pi / (x sin pi x). Returns the reciprocal of that, normal. x is positive.
template <typename T>
Pair<T> ReflectionFactor(T x) {
  return Normalize(SinPair(ReduceHalfTurns(x))) * x * Times(kTwoOverPi<T>, -0.5);
}

}  // namespace tripod::math

#endif  // TRIPOD_DEVICE_LIB_MATH_GAMMA_KERNEL_H_
