// The Bessel functions J0, J1, Y0 and Y1. Below 32 each is x minus its nearest zero, times a table,
// which keeps the error relative. From there on it is a modulus times the sine of a phase, which is
// good to 2^-80 in double. Within 1 ULP, except in double next to the zeros above 32.

#include "device_lib/math/coefficients/bessel_j0.h"
#include "device_lib/math/coefficients/bessel_j1.h"
#include "device_lib/math/coefficients/bessel_series.h"
#include "device_lib/math/coefficients/bessel_y0.h"
#include "device_lib/math/coefficients/bessel_y1.h"
#include "device_lib/math/log_kernel.h"
#include "device_lib/math/roots.h"
#include "device_lib/math/trig_kernel.h"

namespace tripod::math {
namespace {

constexpr int kFar = 32;

template <int kOrder, typename T>
T Far(T x, int quadrants_ahead);

template <int kOrder>
[[gnu::noinline]] float FarInDouble(float x, int quadrants_ahead) {
  return static_cast<float>(Far<kOrder, double>(x, quadrants_ahead));
}

// Y is a sine of the phase, and J a cosine, which is one quadrant ahead.
template <int kOrder, typename T>
T Far(T x, int quadrants_ahead) {
  const Pair<T> inverse = Reciprocal<T>({AtMost(x, 1 / kSmallestNormal<T> / 4), -0.0});
  const Pair<T> z = kIsFloat<T> ? Pair<T>{inverse.hi * inverse.hi} : inverse * inverse;
  const Pair<T> shift =
      inverse * (kOrder == 0 ? HornerPair(z, kPhase0<T>) : HornerPair(z, kPhase1<T>));
  const T excess = z.hi * (kOrder == 0 ? Horner(z.hi, kModulus0<T>) : Horner(z.hi, kModulus1<T>));

  // Of the two ways to take an eighth of a turn off, this takes the one that keeps r small.
  Angle<T> angle = Reduce(x);
  const bool negative = angle.r.hi < 0;
  angle.r = QuickAdd(Times(kPi<T>, negative ? 0.25 : -0.25), angle.r) + shift;
  angle.quadrant += quadrants_ahead - kOrder - (negative ? 1 : 0);

  const Pair<T> root = RsqrtOf<0, T>({x}).pair();
  const Pair<T> modulus = (kIsFloat<T> ? root : Normalize(root)) * kSqrtTwoOverPi<T>;
  T result =
      RoundProduct(Normalize(SinPair(angle)), {modulus.hi, Fma(modulus.hi, excess, modulus.lo)});
  if constexpr (kIsFloat<T>) {
    // A phase in floats is good to 2^-40, which is too little next to a zero.
    if (Rarely(!(Abs(angle.r.hi) > 0x1p-12F))) result = FarInDouble<kOrder>(x, quadrants_ahead);
  } else if (x == kInfinity<T>) {
    result = 0;
  }
  return result;
}

template <typename T, typename Table, int kRows>
T Near(T x, uint32_t row, const Table& table, const Zeros<T, kRows>& zeros) {
  const Triple<T> zero = zeros[row];
  const Pair<T> head = Sum(x, -zero.hi);
  const Pair<T> distance = QuickSum(head.hi, head.lo - zero.mid);
  return RoundProduct(table(row, {x}), {distance.hi, distance.lo - zero.lo});
}

// Rows are half a unit wide.
template <int kOrder, typename T>
T J(T x) {
  const T a = Abs(x);
  const uint32_t row = RowOf(a + kFar, kFar, 6);
  T result = 0;
  if (a < kFar) {
    result = kOrder == 0 ? Near(a, row, kJ0<T>, kJ0Zeros<T>) : Near(a, row, kJ1<T>, kJ1Zeros<T>);
  } else {
    result = Far<kOrder>(a, 1);
  }
  return kOrder == 0 ? result : FlipSign(result, Bits(x));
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

// Up to 4 there are eight rows to a binade, because of the singularity.
template <int kOrder, typename T>
T Y(T x) {
  if (!(x >= T(0.25))) return SmallY<kOrder>(x);
  if (x >= kFar) return Far<kOrder>(x, 0);
  const uint32_t row = x < 4 ? RowOf(x, 0.25, 3) : 32 + RowOf(x + kFar, kFar + 4, 6);
  return kOrder == 0 ? Near(x, row, kY0<T>, kY0Zeros<T>) : Near(x, row, kY1<T>, kY1Zeros<T>);
}

}  // namespace

TRIPOD_EXPORT_UNARY(j0, J<0>)
TRIPOD_EXPORT_UNARY(j1, J<1>)
TRIPOD_EXPORT_UNARY(y0, Y<0>)
TRIPOD_EXPORT_UNARY(y1, Y<1>)

}  // namespace tripod::math
