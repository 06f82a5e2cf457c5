// References in 50 digits.

#include "reference/settled.h"

#include <algorithm>
#include <boost/math/special_functions/acosh.hpp>
#include <boost/math/special_functions/asinh.hpp>
#include <boost/math/special_functions/atanh.hpp>
#include <boost/math/special_functions/expm1.hpp>
#include <boost/math/special_functions/log1p.hpp>
#include <cmath>

#include "reference/exact.h"
#include "reference/policy.h"

namespace tripod::reference {
namespace {

namespace math = boost::math;

struct Entry {
  Function function;
  bool is_boosts;  // Its long double is, too.
  Precise (*precise)(const Precise& x, const Precise& y);
};

const Precise& Pi() { return math::constants::pi<Precise>(); }

Precise SinOfHalfTurns(const Precise& x) { return sin(Pi() * (x - 2 * round(x / 2))); }
Precise Root(const Precise& x, int sign) { return copysign(exp(log(abs(x)) * sign / 3), x); }

// Each step of Newton's method doubles the long double's digits.
Precise InverseOfErfc(const Precise& q, Precise x) {
  for (int step = 0; step < 2; ++step) {
    const Precise excess = abs(x) < 1 ? (1 - q) - PreciseErf(x) : PreciseErfc(x) - q;
    x += excess * exp(x * x) * sqrt(Pi()) / 2;
  }
  return x;
}

Precise PreciseErfcinv(const Precise& q) {
  return InverseOfErfc(q, Erfcinv({static_cast<Real>(q)}));
}

Precise PreciseErfinv(const Precise& y) {
  Precise x = Erfinv({static_cast<Real>(y)});
  for (int step = 0; step < 2; ++step) x += (y - PreciseErf(x)) * exp(x * x) * sqrt(Pi()) / 2;
  return x;
}

Precise PreciseErfcx(const Precise& x) {
  if (x < 100) return PreciseErfc(x) * exp(x * x);
  Precise series = 1;
  for (int k = 41; k > 0; k -= 2) series = 1 - k * series / (2 * x * x);
  return series / (sqrt(Pi()) * x);
}

// 50 digits do not reach the second term for a tiny x, so a larger one of its sign stands in.
Precise FirstOrder(const Precise& x, int sign) { return x / 2 + sign * ldexp(x, -100); }
bool IsTiny(const Precise& x) { return abs(x) < 0x1p-60; }

#define TRIPOD_ENTRY(name, is_boosts, value)                                                 \
  Entry {                                                                                    \
    name, is_boosts,                                                                         \
        [](const Precise& x, [[maybe_unused]] const Precise& y) -> Precise { return value; } \
  }

constexpr std::array kEntries = {
    TRIPOD_ENTRY(Acos, false, acos(x)),
    TRIPOD_ENTRY(Acosh, false, math::acosh(x)),
    TRIPOD_ENTRY(Asin, false, asin(x)),
    TRIPOD_ENTRY(Asinh, false, math::asinh(x)),
    TRIPOD_ENTRY(Atan, false, atan(x)),
    TRIPOD_ENTRY(Atan2, false,
                 y > 0 && IsTiny(x / y) ? 2 * FirstOrder(x / y, x / y == 0 ? 0 : -1) : atan2(x, y)),
    TRIPOD_ENTRY(Atanh, false, math::atanh(x)),
    TRIPOD_ENTRY(Cbrt, false, Root(x, 1)),
    TRIPOD_ENTRY(Cos, false, PreciseSin(x, 1)),
    TRIPOD_ENTRY(Cosh, false, cosh(x)),
    TRIPOD_ENTRY(Cospi, true, SinOfHalfTurns(x + 0.5)),
    TRIPOD_ENTRY(Erf, true, PreciseErf(x)),
    TRIPOD_ENTRY(Erfc, true, PreciseErfc(x)),
    TRIPOD_ENTRY(Erfcinv, true, PreciseErfcinv(x)),
    TRIPOD_ENTRY(Erfcx, true, PreciseErfcx(x)),
    TRIPOD_ENTRY(Erfinv, true, PreciseErfinv(x)),
    TRIPOD_ENTRY(Exp, false, exp(x)),
    TRIPOD_ENTRY(Exp10, false, exp(x* math::constants::ln_ten<Precise>())),
    TRIPOD_ENTRY(Exp2, false, exp(x* math::constants::ln_two<Precise>())),
    TRIPOD_ENTRY(Expm1, false, math::expm1(x)),
    TRIPOD_ENTRY(I0, true, PreciseModified(0, x)),
    TRIPOD_ENTRY(I1, true, IsTiny(x) ? FirstOrder(x, 1) : PreciseModified(1, x)),
    TRIPOD_ENTRY(J0, true, PreciseBessel(true, 0, abs(x))),
    TRIPOD_ENTRY(J1, true,
                 IsTiny(x) ? FirstOrder(x, -1) : sign(x) * PreciseBessel(true, 1, abs(x))),
    TRIPOD_ENTRY(Lgamma, true, PreciseLgamma(x)),
    TRIPOD_ENTRY(Log, false, log(x)),
    TRIPOD_ENTRY(Log10, false, log(x) / math::constants::ln_ten<Precise>()),
    TRIPOD_ENTRY(Log1p, false, math::log1p(x)),
    TRIPOD_ENTRY(Log2, false, log(x) / math::constants::ln_two<Precise>()),
    TRIPOD_ENTRY(Normcdf, true, PreciseErfc(-x / sqrt(Precise(2))) / 2),
    TRIPOD_ENTRY(Normcdfinv, true, -sqrt(Precise(2)) * PreciseErfcinv(2 * x)),
    TRIPOD_ENTRY(Hypot, false, sqrt(x* x + y * y)),
    TRIPOD_ENTRY(Pow, false, exp(y* log(abs(x))) * (x < 0 && fmod(y, 2) != 0 ? -1 : 1)),
    TRIPOD_ENTRY(Rcbrt, false, Root(x, -1)),
    TRIPOD_ENTRY(Rsqrt, false, 1 / sqrt(x)),
    TRIPOD_ENTRY(Sin, false, PreciseSin(x, 0)),
    TRIPOD_ENTRY(Sinh, false, sinh(x)),
    TRIPOD_ENTRY(Sinpi, true, SinOfHalfTurns(x)),
    TRIPOD_ENTRY(Tan, false, PreciseSin(x, 0) / PreciseSin(x, 1)),
    TRIPOD_ENTRY(Tanh, false, sinh(x) / cosh(x)),
    TRIPOD_ENTRY(Tgamma, true, exp(PreciseLgamma(x)) * (x < 0 ? sign(SinOfHalfTurns(x)) : 1)),
    TRIPOD_ENTRY(Y0, true, PreciseBessel(false, 0, x)),
    TRIPOD_ENTRY(Y1, true, PreciseBessel(false, 1, x)),
};

const Entry* Find(Function function) {
  const auto* found = std::ranges::find(kEntries, function, &Entry::function);
  return found == kEntries.end() ? nullptr : found;
}

Real Refine(Function function, const Arguments& a, Real value) {
  const Entry* entry = Find(function);
  const bool is_usual = std::abs(value) > 0x1p-160L && std::abs(value) < 0x1p130L &&
                        std::isfinite(a[0]) && std::isfinite(a[1]);
  // A whole or halved result of a special case needs no more digits.
  if (!entry || !is_usual || std::abs(value) == 1 || std::abs(value) == 2 || a[0] == 0)
    return value;
  const Precise precise = entry->precise(a[0], a[1]);
  const auto nearest = static_cast<Real>(precise);
  if (nearest != NearestMidpoint(nearest)) return nearest;
  const Precise excess = precise - nearest;
  if (abs(excess) < ldexp(abs(precise), -140))
    return std::nextafter(nearest, static_cast<Real>(static_cast<float>(nearest)));
  return std::nextafter(nearest, excess > 0 ? Real{INFINITY} : -Real{INFINITY});
}

}  // namespace

Real NearestMidpoint(Real value) {
  const Real ulp = std::ldexp(1.0L, std::clamp(std::ilogb(value), -126, 127) - 23);
  return (std::floor(value / ulp) + 0.5L) * ulp;
}

Real Precisely(Function function, const Arguments& a) { return Refine(function, a, function(a)); }

Real Settled(Function function, const Arguments& a) {
  const Real value = function(a);
  const bool is_near = std::abs(value - NearestMidpoint(value)) < std::abs(value) * 0x1p-50L;
  return is_near ? Refine(function, a, value) : value;
}

std::string OracleOf(Function function, bool precisely) {
  const Entry* entry = Find(function);
  if (function == Jn || function == Yn || (entry && precisely)) return "Boost.Math in 50 digits";
  if (entry && entry->is_boosts) return "Boost.Math in long double, and in 50 digits where needed";
  if (entry) return "libm in long double, and Boost.Math in 50 digits where needed";
  constexpr std::array kOthers = {Norm, Rnorm, Quotient, PowOfConverted<float>,
                                  PowOfConverted<double>};
  if (std::ranges::contains(kOthers, function)) return "libm in long double";
  return "the host's exact arithmetic";
}

}  // namespace tripod::reference
