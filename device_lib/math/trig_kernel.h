// What the circular functions share: an angle as quarter turns and a remainder, and its sine.

#ifndef TRIPOD_DEVICE_LIB_MATH_TRIG_KERNEL_H_
#define TRIPOD_DEVICE_LIB_MATH_TRIG_KERNEL_H_

#include "device_lib/math/coefficients/constants.h"
#include "device_lib/math/coefficients/trigonometry.h"

namespace tripod::math {

// quadrant pi / 2 + r, with |r| < 0.8. Only the low two bits of `quadrant` count.
template <typename T>
struct Angle {
  Pair<T> r;
  Unsigned<T> quadrant;
};

// x / (pi / 2) = nearest + fraction, good to 2^-125. Only the low two bits of `nearest` count.
struct Quadrants {
  Triple<double> fraction;
  uint64_t nearest;
};

// Of x 2^doublings, for any finite x from 1 up, and at most one doubling.
[[gnu::const]] Quadrants CountQuadrants(double x, uint32_t doublings);

// For any x from 1 up. r is good to 2^-110, or NaN if x is not finite.
[[gnu::const]] Angle<double> ReduceHuge(double x);

// x is not negative. Up to the limit, three parts of pi / 2 suffice for the x nearest to a
// multiple.
template <typename T>
Angle<T> Reduce(T x) {
  const Integer<T> n = NearestInteger(x, kTwoOverPi<T>.hi);
  const Pair<T> second = Product(n.real, kHalfPi<T>.mid);
  const Pair<T> r = QuickSum(Fma(n.real, -kHalfPi<T>.hi, x), -second.hi);
  Angle<T> angle = {.r = {r.hi, Fma(n.real, -kHalfPi<T>.lo, r.lo - second.lo)},
                    .quadrant = static_cast<Unsigned<T>>(n.value)};
  if (Rarely(!(x < Choose<T>(0x1p15, 0x1p28)))) {
    const Angle<double> wide = ReduceHuge(x);
    const auto hi = static_cast<T>(wide.r.hi);
    angle = {.r = {hi, static_cast<T>((wide.r.hi - hi) + wide.r.lo)},
             .quadrant = static_cast<Unsigned<T>>(wide.quadrant)};
  }
  return angle;
}

// The angle pi x, for which the reduction is exact. x is not negative.
template <typename T>
Angle<T> ReduceHalfTurns(T x) {
  const T within_turn = Fma(Rint(x * T(0.5)), -2, x);
  const Integer<T> n = NearestInteger(within_turn, 2);
  return {.r = kPi<T> * Fma(n.real, -0.5, within_turn),
          .quadrant = static_cast<Unsigned<T>>(n.value)};
}

// These two are good to a third of an ULP, and not normal.
template <typename T>
Pair<T> SinReduced(Pair<T> r) {
  const T z = r.hi * r.hi;
  return {r.hi, Fma(z, Fma(r.hi, Horner(z, kSin<T>), r.lo * T(-0.5)), r.lo)};
}

template <typename T>
Pair<T> CosReduced(Pair<T> r) {
  const T z = r.hi * r.hi;
  const Pair<T> head = Fused(r.hi * T(-0.5), r.hi, 1);
  return {head.hi, Fma(z * z, Horner(z, kCos<T>), Fma(-r.hi, r.lo, head.lo))};
}

// The top bit is set in the quadrants where the sine is negated.
template <typename T>
Unsigned<T> SignOfSine(Unsigned<T> quadrant) {
  return quadrant << (8 * sizeof(T) - 2);
}

template <typename T>
Pair<T> SinPair(Angle<T> angle) {
  const Pair<T> sine = SinReduced(angle.r);
  const Pair<T> cosine = CosReduced(angle.r);
  const bool odd = angle.quadrant % 2 != 0;
  const Unsigned<T> sign = SignOfSine<T>(angle.quadrant);
  return {FlipSign(odd ? cosine.hi : sine.hi, sign), FlipSign(odd ? cosine.lo : sine.lo, sign)};
}

}  // namespace tripod::math

#endif  // TRIPOD_DEVICE_LIB_MATH_TRIG_KERNEL_H_
