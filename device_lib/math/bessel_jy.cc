// The Bessel functions J0, J1, Y0 and Y1. Below 32 they come from tables. From there on each is a
// modulus times the sine of a phase, which is computed again with more bits next to a zero. Within
// 1 ULP.

#include "device_lib/math/bessel_kernel.h"
#include "device_lib/math/roots.h"
#include "device_lib/math/trig_kernel.h"
#include "device_lib/math/wide.h"

namespace tripod::math {
namespace {

template <int kOrder, typename T>
T Far(T x, int quadrants_ahead);

template <int kOrder>
[[gnu::noinline]] float FarInDouble(float x, int quadrants_ahead) {
  return static_cast<float>(Far<kOrder, double>(x, quadrants_ahead));
}

// A phase that is nearly a multiple of pi / 2, less that multiple, within 2^-117. No double is
// expected to come nearer than 2^-63. The two largest terms all but cancel, so they go first.
template <int kOrder>
[[gnu::noinline]] Wide SmallPhase(double x) {
  constexpr double kLeading = ((4 * kOrder) - 1) / 8.0;
  constexpr Triple<double> kQuadrant = kHalfPi<double>;
  const Triple<double> eighths = CountQuadrants(x, /*doublings=*/1).fraction;
  x = AtMost(x, 0x1p200);
  const Wide inverse = Reciprocal<double>({x});
  const double missing = Fma(-inverse.lo, x, Fma(-inverse.hi, x, 1.0));
  const Wide z = Normalize(inverse * inverse);

  const Wide turn = Product(eighths.hi / 2, kQuadrant.hi);
  const Wide shift = Product(inverse.hi, kLeading);
  Wide sum = Sum(turn.hi, shift.hi);
  sum = sum + inverse * z *
                  (kOrder == 0 ? WideHorner(z, z.hi, kPhaseTail0<double>)
                               : WideHorner(z, z.hi, kPhaseTail1<double>));
  sum = sum + Wide{kQuadrant.hi, kQuadrant.mid} * Times(Sum(eighths.mid, eighths.lo), 0.5);
  sum = sum + Wide{kQuadrant.mid, kQuadrant.lo} * (eighths.hi / 2);
  return sum + (Sum(turn.lo, shift.lo) + Wide{inverse.lo, missing * inverse.hi} * kLeading);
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
  if constexpr (!kIsFloat<T>) {
    // That is good to 2^-80.
    if (Rarely(Abs(angle.r.hi) < 0x1p-20)) angle.r = SmallPhase<kOrder>(x);
  }

  const Pair<T> root = RsqrtOf<0, T>({x}).pair();
  const Pair<T> modulus = (kIsFloat<T> ? root : Normalize(root)) * kSqrtTwoOverPi<T>;
  T result =
      RoundProduct(Normalize(SinPair(angle)), {modulus.hi, Fma(modulus.hi, excess, modulus.lo)});
  if constexpr (kIsFloat<T>) {
    // In floats, to 2^-40.
    if (Rarely(!(Abs(angle.r.hi) > 0x1p-12F))) result = FarInDouble<kOrder>(x, quadrants_ahead);
  } else if (x == kInfinity<T>) {
    result = 0;
  }
  return result;
}

template <int kOrder, typename T>
T J(T x) {
  const T a = Abs(x);
  const T result = a < kBesselTableEnd ? NearJ<kOrder>(a) : Far<kOrder>(a, 1);
  return kOrder == 0 ? result : FlipSign(result, Bits(x));
}

template <int kOrder, typename T>
T Y(T x) {
  return x >= kBesselTableEnd ? Far<kOrder>(x, 0) : NearY<kOrder>(x);
}

}  // namespace

TRIPOD_EXPORT_UNARY(j0, J<0>)
TRIPOD_EXPORT_UNARY(j1, J<1>)
TRIPOD_EXPORT_UNARY(y0, Y<0>)
TRIPOD_EXPORT_UNARY(y1, Y<1>)

}  // namespace tripod::math
