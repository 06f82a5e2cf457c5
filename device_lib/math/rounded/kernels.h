// What the quick estimates share. They are plain doubles, with short polynomials.

#ifndef TRIPOD_DEVICE_LIB_MATH_ROUNDED_KERNELS_H_
#define TRIPOD_DEVICE_LIB_MATH_ROUNDED_KERNELS_H_

#include "device_lib/math/coefficients/constants.h"
#include "device_lib/math/coefficients/rounded.h"
#include "device_lib/math/rounded/rounding.h"
#include "device_lib/math/scaling.h"

namespace tripod::math::rounded {

inline double Inverse(double x) { return __tripod_native_reciprocal(x); }

// x is positive. Where it may be zero, callers add something too small to count.
inline double Root(double x) { return x * __tripod_native_rsqrt(x); }

// x P(x^2)
template <typename Coefficients>
double Odd(double x, const Coefficients& p) {
  return x * Horner(x * x, p);
}

// 2^(x y) = scale (1 + excess), for |x y| below 1,000.
struct Power {
  Power(double x, double y) {
    const Integer<double> n = NearestInteger(x, y);
    const double r = Fma(x, y, -n.real);
    scale = TwoTo<double>(n.value);
    excess = r * Horner(r, kQuickExp2<double>);
  }

  [[nodiscard]] double Value() const { return Fma(scale, excess, scale); }
  [[nodiscard]] double LessOne() const { return Fma(scale, excess, scale - 1); }

  double scale;
  double excess;
};

// ln x = exponent ln 2 + rest, where `rest` is good to 2^-45.
struct Logarithm {
  // For x = 2^k (1 + f).
  Logarithm(int k, double f) : exponent(k), rest(Odd(f * Inverse(f + 2), kQuickLog<double>)) {}

  [[nodiscard]] double Natural() const { return Fma(exponent, kLn2<double>.hi, rest); }
  [[nodiscard]] double Binary() const { return Fma(rest, kLog2E<double>.hi, exponent); }

  double exponent;
  double rest;
};

// Only the high word of the start is not zero, which halves the integer arithmetic.
inline Decomposed<double> AboutOne(double x) { return DecomposeNormal(x, 0x1.6a09ep-1); }

// x is positive and finite.
inline Logarithm LogOf(float x) {
  const auto [significand, exponent] = AboutOne(x);
  return {exponent, significand - 1};
}

// ln(1 + y), for a finite y above -1.
inline double Log1p(double y) {
  const int exponent = AboutOne(1 + y).exponent;
  const auto scale = TwoTo<double>(-exponent);
  return Logarithm(exponent, Fma(y, scale, scale - 1)).Natural();
}

inline bool IsPositiveAndFinite(float x) { return Bits(x) - 1 < Bits(kInfinity<float>) - 1; }

inline double WithSignOf(double magnitude, float x) {
  return FlipSign(magnitude, uint64_t{Bits(x)} << 32);
}

}  // namespace tripod::math::rounded

#endif  // TRIPOD_DEVICE_LIB_MATH_ROUNDED_KERNELS_H_
