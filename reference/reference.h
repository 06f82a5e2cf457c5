// The value of each math function, to about eleven bits beyond a double. It shares no code with
// device_lib. Boost.Math gives the special functions, and the C library's long double the others.
// Zeros, infinities and poles follow C's Annex F, where Boost's do not.

#ifndef TRIPOD_REFERENCE_REFERENCE_H_
#define TRIPOD_REFERENCE_REFERENCE_H_

#include <array>

namespace tripod::reference {

// This holds every float, double and 64-bit integer.
using Real = long double;
using Arguments = std::array<Real, 4>;

// The same as C's, with the arguments in order. Those left over are zero.
Real Acos(const Arguments& a);
Real Acosh(const Arguments& a);
Real Asin(const Arguments& a);
Real Asinh(const Arguments& a);
Real Atan(const Arguments& a);
Real Atan2(const Arguments& a);
Real Atanh(const Arguments& a);
Real Cbrt(const Arguments& a);
Real Cos(const Arguments& a);
Real Cosh(const Arguments& a);
Real Cospi(const Arguments& a);
Real Erf(const Arguments& a);
Real Erfc(const Arguments& a);
Real Erfcinv(const Arguments& a);
Real Erfcx(const Arguments& a);
Real Erfinv(const Arguments& a);
Real Exp(const Arguments& a);
Real Exp10(const Arguments& a);
Real Exp2(const Arguments& a);
Real Expm1(const Arguments& a);
Real Hypot(const Arguments& a);
Real I0(const Arguments& a);
Real I1(const Arguments& a);
Real J0(const Arguments& a);
Real J1(const Arguments& a);
Real Jn(const Arguments& a);
Real Lgamma(const Arguments& a);
Real Log(const Arguments& a);
Real Log10(const Arguments& a);
Real Log1p(const Arguments& a);
Real Log2(const Arguments& a);
Real Norm(const Arguments& a);
Real Normcdf(const Arguments& a);
Real Normcdfinv(const Arguments& a);
Real Pow(const Arguments& a);
Real Quotient(const Arguments& a);
Real Rcbrt(const Arguments& a);
Real Rnorm(const Arguments& a);
Real Rsqrt(const Arguments& a);
Real Sin(const Arguments& a);
Real Sinh(const Arguments& a);
Real Sinpi(const Arguments& a);
Real Tan(const Arguments& a);
Real Tanh(const Arguments& a);
Real Tgamma(const Arguments& a);
Real Y0(const Arguments& a);
Real Y1(const Arguments& a);
Real Yn(const Arguments& a);

}  // namespace tripod::reference

#endif  // TRIPOD_REFERENCE_REFERENCE_H_
