// Sines and cosines, of radians and of half turns. Within 1 ULP for any argument.

#include "device_lib/math/trig_kernel.h"

namespace tripod::math {
namespace {

// The cosine is the sine `ahead` = 1 quadrant on.
template <typename T>
T Sine(Angle<T> angle, Unsigned<T> ahead) {
  const Unsigned<T> quadrant = angle.quadrant + ahead;
  const T sine = Round(SinReduced(angle.r));
  const T cosine = Round(CosReduced(angle.r));
  return FlipSign(quadrant % 2 != 0 ? cosine : sine, SignOfSine<T>(quadrant));
}

template <typename T>
void SinCos(T x, T* sine, T* cosine) {
  const Angle<T> angle = Reduce(Abs(x));
  *sine = FlipSign(Sine(angle, 0), Bits(x));
  *cosine = Sine(angle, 1);
}

// Adding zero turns -0 into the +0 that IEEE 754 asks for.
template <typename T>
void SinCosPi(T x, T* sine, T* cosine) {
  const Angle<T> angle = ReduceHalfTurns(Abs(x));
  *sine = FlipSign(Sine(angle, 0) + 0, Bits(x));
  *cosine = Sine(angle, 1) + 0;
}

template <typename T, void (*kBoth)(T, T*, T*)>
Pair<T> Both(T x) {
  Pair<T> results = {};
  kBoth(x, &results.hi, &results.lo);
  return results;
}

}  // namespace

#define TRIPOD_EXPORT(T, suffix, function)                                                        \
  extern "C" void __tripod_sincos##suffix(T x, T* sine, T* cosine) { function(x, sine, cosine); } \
  extern "C" T __tripod_sin##suffix(T x) { return Both<T, function>(x).hi; }                      \
  extern "C" T __tripod_cos##suffix(T x) { return Both<T, function>(x).lo; }
TRIPOD_EXPORT(float, f, SinCos)
TRIPOD_EXPORT(double, , SinCos)
TRIPOD_EXPORT(float, pif, SinCosPi)
TRIPOD_EXPORT(double, pi, SinCosPi)

}  // namespace tripod::math
