// The Bessel functions.

#include <boost/math/special_functions/bessel.hpp>
#include <cmath>

#include "reference/policy.h"
#include "reference/reference.h"

namespace tripod::reference {
namespace {

using boost::math::constants::pi;

// x + quadrants pi / 2, less whole turns.
Precise Phase(const Precise& x, double quadrants) {
  using Huge = boost::multiprecision::number<boost::multiprecision::cpp_bin_float<360>>;
  const Huge turns = Huge(x) / (2 * pi<Huge>());
  return pi<Precise>() * (2 * Precise(turns - round(turns)) + quadrants / 2);
}

// Hankel's expansion. Boost's loses a huge x's phase, even in 50 digits.
Precise Far(bool is_j, int n, const Precise& x) {
  const Precise phase = Phase(x, -n - (is_j ? 0.5 : 1.5));
  std::array<Precise, 4> sums = {};
  Precise term = 1;
  for (int k = 1; abs(term) > 1e-45; ++k) {
    sums[(k - 1) % 4] += term;
    term = term * (4.0 * n * n - (2 * k - 1) * (2 * k - 1)) / (8 * k) / x;
  }
  return sqrt(2 / pi<Precise>() / x) *
         ((sums[0] - sums[2]) * cos(phase) - (sums[1] - sums[3]) * sin(phase));
}

template <typename T>
T FromBoost(bool is_j, int n, const T& x) {
  return is_j ? boost::math::cyl_bessel_j(n, x, Quiet()) : boost::math::cyl_neumann(n, x, Quiet());
}

// n is not negative, and x is positive and finite.
Real Positive(bool is_j, int n, Real x) {
  if (n <= 1) {
    const Real value = FromBoost(is_j, n, x);
    const bool near_zero = x > 0.5L && std::abs(value) * std::sqrt(x) < 1.0L / 16;
    if (!near_zero) return value;
  }
  return static_cast<Real>(PreciseBessel(is_j, n, x));
}

Real Bessel(bool is_j, int n, Real x) {
  if (std::isnan(x) || (!is_j && x < 0)) return NAN;
  const Real sign = n % 2 != 0 && (n < 0) != (is_j && std::signbit(x)) ? -1 : 1;
  if (std::isinf(x)) return sign * 0;
  if (x != 0) return sign * Positive(is_j, std::abs(n), std::abs(x));
  return sign * (is_j ? Real(n == 0) : -INFINITY);
}

Real Modified(int n, Real x) {
  return std::abs(x) < 1000 ? boost::math::cyl_bessel_i(n, std::abs(x), Quiet())
                            : std::abs(x) * INFINITY;
}

}  // namespace

Precise PreciseSin(const Precise& x, double quadrants) { return sin(Phase(x, quadrants)); }

Precise PreciseBessel(bool is_j, int n, const Precise& x) {
  return x > 100 + Real(n) * n ? Far(is_j, n, x) : FromBoost(is_j, n, x);
}

Precise PreciseModified(int n, const Precise& x) {
  return boost::math::cyl_bessel_i(n, x, Quiet());
}

Real J0(const Arguments& a) { return Bessel(true, 0, a[0]); }
Real J1(const Arguments& a) { return Bessel(true, 1, a[0]); }
Real Jn(const Arguments& a) { return Bessel(true, static_cast<int>(a[0]), a[1]); }
Real Y0(const Arguments& a) { return Bessel(false, 0, a[0]); }
Real Y1(const Arguments& a) { return Bessel(false, 1, a[0]); }
Real Yn(const Arguments& a) { return Bessel(false, static_cast<int>(a[0]), a[1]); }
Real I0(const Arguments& a) { return Modified(0, a[0]); }
Real I1(const Arguments& a) { return std::copysign(Modified(1, a[0]), a[0]); }

}  // namespace tripod::reference
