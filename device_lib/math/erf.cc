// The error function and its relatives. Tables give what is left of each once its zero or its
// Gaussian factor is divided out, and that factor's exponent is an exact pair. Within 1 ULP.

#include "device_lib/math/coefficients/erf.h"

#include "device_lib/math/exp_kernel.h"

namespace tripod::math {
namespace {

// From the limits on, the results round to 1.
float Erf(float x) {
  const float a = AtMost(Abs(x), kErff.limit);
  return TimesRatio(a, kErff.Ratio(a), x);
}

double Erf(double x) {
  const double a = AtMost(Abs(x), 6.1);
  return TimesRatio(a, kErf<double>.Loosely(RowOf(1 + a, 1, 3), {a}), x);
}

template <typename T>
T Erfc(T x) {
  const T tail = ExpPair(Product(-x, x))
                     .RoundedTimes(LookUpFromZero(kErfcx<T>, AtMost(Abs(x), Choose<T>(14, 30))));
  return x < 0 ? 2 - tail : tail;
}

template <typename T>
T Normcdf(T x) {
  const T tail =
      ExpPair(Product(x * T(-0.5), x))
          .RoundedTimes(LookUpFromZero(kNormalTail<T>, AtMost(Abs(x), Choose<T>(15, 39))));
  return x > 0 ? 1 - tail : tail;
}

// The series in 1 / x^2. Scaling keeps the reciprocal and its correction normal.
template <typename T>
T FarErfcx(T x) {
  constexpr T kShrink = 1 / TwoTo<T>(2 * kPrecision<T>);
  const Pair<T> inverse = Reciprocal<T>({x * kShrink});
  const T z = (inverse.hi * kShrink) * (inverse.hi * kShrink);
  const Pair<T> series = {kRsqrtPi<T>.hi, Fma(z, Horner(z, kErfcxFar<T>), kRsqrtPi<T>.lo)};
  return x == kInfinity<T> ? 0 : RoundProduct(series, inverse) * kShrink;
}

template <typename T>
T Erfcx(T x) {
  const Pair<T> mirrored = LookUpFromZero(kErfcx<T>, Abs(x));
  T result = Round(mirrored);
  if (x < 0) {
    // 2 exp(x^2) - erfcx(-x), in units of 2^n.
    const T a = AtMost(-x, Choose<T>(10, 27));
    const Exponential<T> growth = ExpPair(Product(a, a));
    const T unit = TwoTo<T>(-AtMost(growth.n.value, 2 * kPrecision<T>));
    const Pair<T> rest = a == -x ? Times(mirrored, -unit) : Pair<T>{0};
    result = ScaleInHalves(Round(QuickAdd(QuickAdd<T>({2, -0.0}, Times(growth.excess, 2)), rest)),
                           growth.n.value);
  }
  if (Rarely(x >= Choose<T>(15, 31))) result = FarErfcx(x);
  return result;
}

}  // namespace

TRIPOD_EXPORT_UNARY(erf, Erf)
TRIPOD_EXPORT_UNARY(erfc, Erfc)
TRIPOD_EXPORT_UNARY(erfcx, Erfcx)
TRIPOD_EXPORT_UNARY(normcdf, Normcdf)

}  // namespace tripod::math
