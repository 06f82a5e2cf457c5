// The elementary functions.

#include <boost/math/special_functions/cos_pi.hpp>
#include <boost/math/special_functions/sin_pi.hpp>
#include <cmath>

#include "reference/reference.h"

namespace tripod::reference {

Real Acos(const Arguments& a) { return std::acos(a[0]); }
Real Acosh(const Arguments& a) { return std::acosh(a[0]); }
Real Asin(const Arguments& a) { return std::asin(a[0]); }
Real Asinh(const Arguments& a) { return std::asinh(a[0]); }
Real Atan(const Arguments& a) { return std::atan(a[0]); }
Real Atanh(const Arguments& a) { return std::atanh(a[0]); }
Real Cbrt(const Arguments& a) { return std::cbrt(a[0]); }
Real Cos(const Arguments& a) { return std::cos(a[0]); }
Real Cosh(const Arguments& a) { return std::cosh(a[0]); }
Real Exp(const Arguments& a) { return std::exp(a[0]); }
Real Exp2(const Arguments& a) { return std::exp2(a[0]); }
Real Expm1(const Arguments& a) { return std::expm1(a[0]); }
Real Log(const Arguments& a) { return std::log(a[0]); }
Real Log10(const Arguments& a) { return std::log10(a[0]); }
Real Log1p(const Arguments& a) { return std::log1p(a[0]); }
Real Log2(const Arguments& a) { return std::log2(a[0]); }
Real Sin(const Arguments& a) { return std::sin(a[0]); }
Real Sinh(const Arguments& a) { return std::sinh(a[0]); }
Real Tan(const Arguments& a) { return std::tan(a[0]); }
Real Tanh(const Arguments& a) { return std::tanh(a[0]); }
Real Atan2(const Arguments& a) { return std::atan2(a[0], a[1]); }
Real Pow(const Arguments& a) { return std::pow(a[0], a[1]); }
Real Exp10(const Arguments& a) { return exp10l(a[0]); }
Real Rcbrt(const Arguments& a) { return 1 / std::cbrt(a[0]); }
Real Rsqrt(const Arguments& a) { return 1 / std::sqrt(a[0]); }
Real Hypot(const Arguments& a) { return std::hypot(a[0], a[1]); }
Real Norm(const Arguments& a) { return std::hypot(std::hypot(a[0], a[1]), std::hypot(a[2], a[3])); }
Real Rnorm(const Arguments& a) { return 1 / Norm(a); }
Real Quotient(const Arguments& a) { return a[0] / a[1]; }

Real Sinpi(const Arguments& a) {
  if (!std::isfinite(a[0])) return NAN;
  return std::trunc(a[0]) == a[0] ? std::copysign(0.0L, a[0]) : boost::math::sin_pi(a[0]);
}

Real Cospi(const Arguments& a) {
  return std::isfinite(a[0]) ? boost::math::cos_pi(std::fmod(a[0], 2)) + 0 : NAN;
}

}  // namespace tripod::reference
