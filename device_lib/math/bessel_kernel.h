// J0, J1, Y0 and Y1 below 32: x minus the nearest zero, times a table, which keeps the error
// relative.

#ifndef TRIPOD_DEVICE_LIB_MATH_BESSEL_KERNEL_H_
#define TRIPOD_DEVICE_LIB_MATH_BESSEL_KERNEL_H_

#include "device_lib/math/coefficients/bessel_j0.h"
#include "device_lib/math/coefficients/bessel_j1.h"
#include "device_lib/math/coefficients/bessel_series.h"
#include "device_lib/math/coefficients/bessel_y0.h"
#include "device_lib/math/coefficients/bessel_y1.h"
#include "device_lib/math/log_kernel.h"

namespace tripod::math {

inline constexpr int kBesselTableEnd = 32;

template <typename T, typename Table, int kRows>
T NearZero(T x, uint32_t row, const Table& table, const Zeros<T, kRows>& zeros) {
  const Triple<T> zero = zeros[row];
  const Pair<T> head = Sum(x, -zero.hi);
  const Pair<T> distance = QuickSum(head.hi, head.lo - zero.mid);
  return RoundProduct(table(row, {x}), {distance.hi, distance.lo - zero.lo});
}

// Rows are half a unit wide. x is not negative.
template <int kOrder, typename T>
T NearJ(T x) {
  const uint32_t row = RowOf(x + kBesselTableEnd, kBesselTableEnd, 6);
  return kOrder == 0 ? NearZero(x, row, kJ0<T>, kJ0Zeros<T>)
                     : NearZero(x, row, kJ1<T>, kJ1Zeros<T>);
}

// Below 1/4, the series round the logarithm and the pole.
template <int kOrder, typename T>
T SmallY(T x) {
  if (!(x > 0)) return x == 0 ? -kInfinity<T> : kNan<T>;
  const T z = x * x;
  const Pair<T> log = (LogPair(x * kBoost<T>, -kPrecision<T>) + kEulerLessLn2<T>)*kTwoOverPi<T>;
  if (kOrder == 0)
    return log.hi + Fma(z, Fma(log.hi, Horner(z, kJ0Small<T>), Horner(z, kY0Small<T>)), log.lo);
  // The scale keeps 1 / x finite where the result is.
  const Pair<T> pole = -kTwoOverPi<T> / Pair<T>{x * kBoost<T>};
  const T rest = x * Fma(log.hi, Horner(z, kJ1Small<T>), Horner(z, kY1Small<T>));
  return (pole.hi + Fma(rest, 1 / kBoost<T>, pole.lo)) * kBoost<T>;
}

// Up to 4 there are eight rows to a binade, because of the singularity. This also takes negative
// numbers and NaN.
template <int kOrder, typename T>
T NearY(T x) {
  if (!(x >= T(0.25))) return SmallY<kOrder>(x);
  const uint32_t row =
      x < 4 ? RowOf(x, 0.25, 3) : 32 + RowOf(x + kBesselTableEnd, kBesselTableEnd + 4, 6);
  return kOrder == 0 ? NearZero(x, row, kY0<T>, kY0Zeros<T>)
                     : NearZero(x, row, kY1<T>, kY1Zeros<T>);
}

}  // namespace tripod::math

#endif  // TRIPOD_DEVICE_LIB_MATH_BESSEL_KERNEL_H_
