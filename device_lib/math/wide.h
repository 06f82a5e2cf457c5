// Series in pairs of doubles, good to about 100 bits. They are for slow paths.

#ifndef TRIPOD_DEVICE_LIB_MATH_WIDE_H_
#define TRIPOD_DEVICE_LIB_MATH_WIDE_H_

#include "device_lib/math/coefficients/constants.h"
#include "device_lib/math/scaling.h"

namespace tripod::math {

using Wide = Pair<double>;

inline Wide operator/(Wide a, double b) { return a / Wide{b}; }

// The series of 2 atanh s, at five bits a term. x is positive and normal.
inline Wide WideLog(double x) {
  const auto [m, exponent] = DecomposeNormal(x, 0.70710678);
  const Wide s = Wide{m - 1} / QuickSum(1, m);
  Wide sum = {0};
#pragma nounroll
  for (int k = 41; k > 0; k -= 2) sum = sum * (s * s) + Wide{2} / k;
  return kLn2<double> * static_cast<double>(exponent) + sum * s;
}

// Unlike HornerPair, it asks nothing of the coefficients. `x` is a double or a pair.
template <typename Number, int kTerms, int kPairs>
Wide WideHorner(Number x, double leading, const Polynomial<double, kTerms, kPairs>& p) {
  Wide sum = {Horner(leading, p)};
#pragma nounroll
  for (int i = kPairs - 1; i >= 0; --i) sum = sum * x + Wide{p.high[i], p.low[i]};
  return sum;
}

struct Complex {
  Wide real;
  Wide imaginary;

  [[nodiscard]] Complex TimesI() const { return {-imaginary, real}; }
};

// The sum of a series whose term k is i factor(k) times the one before.
template <typename Factor>
Complex SumSeries(Complex term, int terms, Factor factor) {
  Complex sum = term;
#pragma nounroll
  for (int k = 1; k <= terms; ++k) {
    const Wide ratio = factor(k);
    term = Complex{term.real * ratio, term.imaginary * ratio}.TimesI();
    sum = {sum.real + term.real, sum.imaginary + term.imaginary};
  }
  return sum;
}

}  // namespace tripod::math

#endif  // TRIPOD_DEVICE_LIB_MATH_WIDE_H_
