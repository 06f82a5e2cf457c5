// The error and gamma functions.

#include <boost/math/special_functions/erf.hpp>
#include <boost/math/special_functions/gamma.hpp>
#include <cmath>
#include <numbers>

#include "reference/policy.h"
#include "reference/reference.h"

namespace tripod::reference {
namespace {

constexpr Real kRsqrtPi = std::numbers::inv_sqrtpi_v<Real>;
constexpr Real kSqrt2 = std::numbers::sqrt2_v<Real>;

}  // namespace

Precise PreciseErf(const Precise& x) { return boost::math::erf(x, Quiet()); }
Precise PreciseErfc(const Precise& x) { return boost::math::erfc(x, Quiet()); }
Precise PreciseLgamma(const Precise& x) { return boost::math::lgamma(x, Quiet()); }

Real Erf(const Arguments& a) {
  return std::isnan(a[0]) || a[0] == 0 ? a[0] : boost::math::erf(a[0], Quiet());
}
Real Erfc(const Arguments& a) { return std::isnan(a[0]) ? a[0] : boost::math::erfc(a[0], Quiet()); }

// Boost has none. The square's rounding would be magnified, so it is made up for.
Real Erfcx(const Arguments& a) {
  const Real x = a[0];
  if (x < -100) return INFINITY;
  if (!(x > 100)) return Erfc(a) * std::exp(x * x) * (1 + std::fma(x, x, -(x * x)));
  Real series = 1;
  for (int k = 15; k > 0; k -= 2) series = 1 - k * series / (2 * x * x);
  return series * kRsqrtPi / x;
}

// Likewise the rounding of x / sqrt(2), through the derivative.
Real Normcdf(const Arguments& a) {
  if (!(std::abs(a[0]) < 100)) return Erfc({-a[0]}) / 2;
  static const Precise kExactSqrt2 = sqrt(Precise(2));
  static const auto kLow = static_cast<Real>(kExactSqrt2 - kSqrt2);
  const Real half = -a[0] / 2;
  const Real t = half * kSqrt2;
  return Erfc({t}) / 2 - (std::fma(half, kSqrt2, -t) + half * kLow) * kRsqrtPi * std::exp(-t * t);
}

Real Erfinv(const Arguments& a) {
  return std::isnan(a[0]) || a[0] == 0 ? a[0] : boost::math::erf_inv(a[0], Quiet());
}
Real Erfcinv(const Arguments& a) {
  return std::isnan(a[0]) ? a[0] : boost::math::erfc_inv(a[0], Quiet()) + 0;
}
Real Normcdfinv(const Arguments& a) { return -kSqrt2 * Erfcinv({2 * a[0]}) + 0; }

Real Tgamma(const Arguments& a) {
  constexpr Real kOutOfRange = 1000;
  const Real x = a[0];
  if (x == 0) return 1 / x;
  if (std::isnan(x) || (x < 0 && std::trunc(x) == x)) return NAN;
  if (x < -kOutOfRange) return 0 * Sinpi(a);
  return x > kOutOfRange ? INFINITY : boost::math::tgamma(x, Quiet());
}

Real Lgamma(const Arguments& a) {
  const Real x = a[0];
  if (std::isnan(x)) return x;
  if (std::isinf(x) || (x <= 0 && std::trunc(x) == x)) return INFINITY;
  const Real value = boost::math::lgamma(x, Quiet());
  return x < 0 && std::abs(value) < 0.25L ? static_cast<Real>(PreciseLgamma(x)) : value + 0;
}

}  // namespace tripod::reference
