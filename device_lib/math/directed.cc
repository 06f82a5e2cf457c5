// Arithmetic and conversions with a named rounding. Each takes the nearest result,
// finds on which side of it the exact one lies, and steps that way if it must. A target whose
// hardware has these roundings defines the same functions in its own library.

#include "device_lib/math/pair.h"
#include "device_lib/math/scaling.h"

namespace tripod::math {
namespace {

enum class Towards : uint8_t { kDown, kNearest, kUp, kZero };

// `excess` has the sign of the exact result minus `nearest`, or is 0 or NaN if they are equal.
template <Towards kMode, typename T, typename U>
T Step(T nearest, U excess) {
  if (kMode == Towards::kNearest) return nearest;
  const bool outwards = SignBit(nearest) ? excess < 0 : excess > 0;
  const bool inwards = SignBit(nearest) ? excess > 0 : excess < 0;
  const bool rounds_out = kMode != Towards::kZero && SignBit(nearest) == (kMode == Towards::kDown);
  return FromBits<T>(Bits(nearest) + (outwards && rounds_out ? 1 : 0) -
                     (inwards && !rounds_out ? 1 : 0));
}

// With both signs, and a significand of 0 for 0 and NaN for what is not finite.
template <typename T>
Decomposed<T> Split(T x) {
  if (x == 0 || !IsFinite(x)) return {x * 0, 0};
  const Decomposed<T> parts = Decompose(Abs(x), 1);
  return {CopySign(parts.significand, x), parts.exponent};
}

template <Towards kMode, typename T>
T Add(T a, T b) {
  // Only rounding down makes the sum of opposites -0.
  const T nearest = kMode == Towards::kDown ? FlipSign(-a - b, Bits(T(-0.0))) : a + b;
  const bool ordered = Abs(a) > Abs(b);
  return Step<kMode>(nearest, ((ordered ? a : b) - nearest) + (ordered ? b : a));
}

// The residuals are those of the significands, where nothing overflows or underflows.
template <Towards kMode, typename T>
T Multiply(T a, T b) {
  const Decomposed<T> x = Split(a);
  const Decomposed<T> y = Split(b);
  return Step<kMode>(a * b,
                     Fma(x.significand, y.significand, -Scale(a * b, -x.exponent - y.exponent)));
}

template <Towards kMode, typename T>
T Divide(T a, T b) {
  const Decomposed<T> x = Split(a);
  const Decomposed<T> y = Split(b);
  return Step<kMode>(
      a / b,
      Fma(-Scale(a / b, y.exponent - x.exponent), y.significand, x.significand) * y.significand);
}

template <Towards kMode, typename T>
T Root(T a) {
  const T boost = a < 1 ? TwoTo<T>(kPrecision<T> + 1) : 1;
  return Step<kMode>(Sqrt(a), Fma(-Sqrt(a) * boost, Sqrt(a) * boost, a * boost * boost));
}

// Boldo and Muller's exact error of an fma. A term far below the other only decides the sign, so it
// is brought within range.
template <Towards kMode, typename T>
T MultiplyAdd(T a, T b, T c) {
  constexpr int kFar = 2 * kPrecision<T> + 8;
  const T nearest =
      kMode == Towards::kDown ? FlipSign(Fma(-a, b, -c), Bits(T(-0.0))) : Fma(a, b, c);
  if (a == 0 || b == 0) return nearest;
  const Decomposed<T> x = Split(a);
  const Decomposed<T> y = Split(b);
  const Decomposed<T> z = Split(c);
  const int exponent =
      c == 0 ? x.exponent + y.exponent : AtLeast(x.exponent + y.exponent, z.exponent - kFar);
  const T scaled = Scale(nearest, -exponent);
  const Pair<T> product = Product(x.significand, y.significand);
  const Pair<T> low = Sum(product.lo, Scale(z.significand, AtLeast(z.exponent - exponent, -kFar)));
  const Pair<T> high = Sum(product.hi, low.hi);
  return Step<kMode>(nearest, ((high.hi - scaled) + high.lo) + low.lo);
}

// Both halves of the integer are doubles, and their differences from `nearest` are exact.
template <Towards kMode, typename T, typename From>
T FromInteger(From value) {
  const auto nearest = static_cast<T>(value);
  const From low = value & 0xffffffff;
  return Step<kMode>(nearest,
                     (static_cast<double>(value - low) - nearest) + static_cast<double>(low));
}

template <Towards kMode>
float Narrow(double x) {
  const auto nearest = static_cast<float>(x);
  return Step<kMode>(nearest, x - nearest);
}

}  // namespace

#define TRIPOD_EXPORT_ARITHMETIC(T, letter, fma, suffix, mode)                        \
  T __tripod_##letter##add_##suffix(T a, T b) { return Add<mode>(a, b); }             \
  T __tripod_##letter##mul_##suffix(T a, T b) { return Multiply<mode>(a, b); }        \
  T __tripod_##letter##div_##suffix(T a, T b) { return Divide<mode>(a, b); }          \
  T __tripod_##letter##sqrt_##suffix(T a) { return Root<mode>(a); }                   \
  T __tripod_##fma##_##suffix(T a, T b, T c) { return MultiplyAdd<mode>(a, b, c); }   \
  T __tripod_ll2##T##_##suffix(int64_t value) { return FromInteger<mode, T>(value); } \
  T __tripod_ull2##T##_##suffix(uint64_t value) { return FromInteger<mode, T>(value); }
#define TRIPOD_EXPORT(suffix, mode)                      \
  TRIPOD_EXPORT_ARITHMETIC(float, f, fmaf, suffix, mode) \
  TRIPOD_EXPORT_ARITHMETIC(double, d, fma, suffix, mode) \
  float __tripod_double2float_##suffix(double x) { return Narrow<mode>(x); }

extern "C" {
TRIPOD_EXPORT(rd, Towards::kDown)
TRIPOD_EXPORT(rn, Towards::kNearest)
TRIPOD_EXPORT(ru, Towards::kUp)
TRIPOD_EXPORT(rz, Towards::kZero)
}

}  // namespace tripod::math
