// MPFR as a second opinion on the references, also where Boost is known to mislead.

#include "reference/reference.h"

#include <gtest/gtest.h>
#include <mpfr.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <random>
#include <vector>

#include "reference/settled.h"

namespace tripod::reference {
namespace {

using Mpfr = std::function<void(mpfr_ptr, mpfr_srcptr, mpfr_rnd_t)>;

// The result is rounded once, to a long double or a float.
template <typename T = Real>
T Evaluate(const Mpfr& function, Real x) {
  // erfcx of a large number is a huge factor times a tiny one.
  mpfr_set_emin(mpfr_get_emin_min());
  mpfr_set_emax(mpfr_get_emax_max());
  MPFR_DECL_INIT(argument, 256);
  MPFR_DECL_INIT(result, 256);
  mpfr_set_ld(argument, x, MPFR_RNDN);
  function(result, argument, MPFR_RNDN);
  return std::is_same_v<T, float> ? mpfr_get_flt(result, MPFR_RNDN)
                                  : mpfr_get_ld(result, MPFR_RNDN);
}

void MpfrErfcx(mpfr_ptr y, mpfr_srcptr x, mpfr_rnd_t mode) {
  MPFR_DECL_INIT(factor, 256);
  mpfr_sqr(factor, x, mode);
  mpfr_exp(factor, factor, mode);
  mpfr_erfc(y, x, mode);
  mpfr_mul(y, y, factor, mode);
}

void MpfrNormcdf(mpfr_ptr y, mpfr_srcptr x, mpfr_rnd_t mode) {
  mpfr_sqrt_ui(y, 2, mode);
  mpfr_div(y, x, y, mode);
  mpfr_neg(y, y, mode);
  mpfr_erfc(y, y, mode);
  mpfr_div_ui(y, y, 2, mode);
}

void MpfrLgamma(mpfr_ptr y, mpfr_srcptr x, mpfr_rnd_t mode) {
  int sign = 0;
  mpfr_lgamma(y, &sign, x, mode);
}

// MPFR has none, so this sums the series.
Mpfr MpfrBesselI(int n) {
  return [n](mpfr_ptr y, mpfr_srcptr x, mpfr_rnd_t mode) {
    MPFR_DECL_INIT(term, 256);
    mpfr_div_ui(term, x, 2, mode);
    mpfr_pow_si(term, term, n, mode);
    mpfr_set(y, term, mode);
    for (int k = 1; k < 1200; ++k) {
      mpfr_mul(term, term, x, mode);
      mpfr_mul(term, term, x, mode);
      mpfr_div_si(term, term, 4L * k * (k + n), mode);
      mpfr_add(y, y, term, mode);
    }
  };
}

struct Case {
  const char* name;
  Function reference;
  Mpfr second;
  double low;
  double high;
  std::vector<double> traps;
};

std::vector<double> Inputs(const Case& each) {
  std::mt19937_64 random(1);
  std::vector<double> inputs = each.traps;
  for (int i = 0; i < 200; ++i)
    inputs.push_back(each.low + (each.high - each.low) * std::ldexp(random(), -64));
  return inputs;
}

// A sixteenth of a double's last place.
constexpr Real kTolerance = 0x1p-57L;

std::vector<Case> Cases() {
  return {
      {"acos", Acos, mpfr_acos, -1, 1, {}},
      {"acosh", Acosh, mpfr_acosh, 1, 9, {1 + 0x1p-52}},
      {"asin", Asin, mpfr_asin, -1, 1, {}},
      {"asinh", Asinh, mpfr_asinh, -9, 9, {}},
      {"atan", Atan, mpfr_atan, -9, 9, {}},
      {"atanh", Atanh, mpfr_atanh, -1, 1, {}},
      {"cbrt", Cbrt, mpfr_cbrt, -99, 99, {}},
      {"cos", Cos, mpfr_cos, -99, 99, {0x1.6ac5b262ca1ffp849}},
      {"cosh", Cosh, mpfr_cosh, -710, 710, {}},
      {"cospi", Cospi, mpfr_cospi, -9, 9, {0.5, 1e300}},
      {"erf", Erf, mpfr_erf, -6, 6, {-0.0}},
      {"erfc", Erfc, mpfr_erfc, -6, 27, {}},
      {"erfcx", Erfcx, MpfrErfcx, -26, 200, {}},
      {"exp", Exp, mpfr_exp, -745, 709, {}},
      {"exp10", Exp10, mpfr_exp10, -320, 308, {}},
      {"exp2", Exp2, mpfr_exp2, -1074, 1023, {}},
      {"expm1", Expm1, mpfr_expm1, -3, 3, {}},
      {"i0", I0, MpfrBesselI(0), -713, 713, {0.5, 7, 20}},
      {"i1", I1, MpfrBesselI(1), -713, 713, {0.5, 7, 20}},
      {"j0", J0, mpfr_j0, 0, 200, {2.404825557695773, 1e300}},
      {"j1", J1, mpfr_j1, -200, 200, {3.8317059702075125, -0.0, 1e22}},
      {"j7",
       [](const Arguments& a) { return Jn({7, a[0]}); },
       [](auto y, auto x, auto mode) { mpfr_jn(y, 7, x, mode); },
       -300,
       300,
       {1e-9}},
      {"lgamma", Lgamma, MpfrLgamma, -20, 50, {-2.4570247382208006, 1, 1e300}},
      {"log", Log, mpfr_log, 0, 9, {}},
      {"log10", Log10, mpfr_log10, 0, 9, {}},
      {"log1p", Log1p, mpfr_log1p, -1, 9, {}},
      {"log2", Log2, mpfr_log2, 0, 9, {}},
      {"normcdf", Normcdf, MpfrNormcdf, -38, 9, {}},
      {"rsqrt", Rsqrt, mpfr_rec_sqrt, 0, 9, {}},
      {"sin", Sin, mpfr_sin, -99, 99, {1e22}},
      {"sinh", Sinh, mpfr_sinh, -710, 710, {}},
      {"sinpi", Sinpi, mpfr_sinpi, -9, 9, {1, -1}},
      {"tan", Tan, mpfr_tan, -99, 99, {}},
      {"tanh", Tanh, mpfr_tanh, -9, 9, {}},
      {"tgamma", Tgamma, mpfr_gamma, -180, 171, {}},
      {"y0", Y0, mpfr_y0, 0, 200, {0.8935769662791675, 1e300}},
      {"y1", Y1, mpfr_y1, 0, 200, {2.197141326031017}},
      {"y-1",
       [](const Arguments& a) { return Yn({-1, a[0]}); },
       [](auto y, auto x, auto mode) { mpfr_yn(y, -1, x, mode); },
       0,
       9,
       {1e-300}},
  };
}

TEST(Reference, AgreesWithMpfr) {
  for (const Case& each : Cases()) {
    for (const double x : Inputs(each)) {
      const Real found = each.reference({x});
      const Real second = Evaluate(each.second, x);
      ASSERT_LE(std::abs(found - second), kTolerance * std::abs(second))
          << each.name << " of " << std::hexfloat << x;
      ASSERT_EQ(std::signbit(found), std::signbit(second)) << each.name << " of " << x;
    }
  }
}

TEST(Reference, FiftyDigitsGiveTheNearestLongDouble) {
  for (const Case& each : Cases()) {
    if (each.reference == Cases().back().reference || each.name == std::string("j7")) continue;
    for (int step = 1; step < 12; ++step) {
      const Real x = static_cast<float>((each.low + (each.high - each.low) * step / 12.3) / step);
      const Real second = Evaluate(each.second, x);
      if (std::isnan(second) || std::abs(second) < 0x1p-150L || std::abs(second) > 0x1p128L)
        continue;
      ASSERT_EQ(Precisely(each.reference, {x}), second) << each.name << " of " << x;
    }
  }
}

// Where MPFR has the function.
TEST(Reference, MpfrAgreesOnTheHardCasesOfRounding) {
  const std::vector<Case> cases = Cases();
  int checked = 0;
  const auto check = [&](std::string_view name, float x, float result) {
    if (name.starts_with("cyl_bessel_")) name.remove_prefix(name.rfind('_') + 1);
    const auto found = std::ranges::find(cases, name, &Case::name);
    if (found == cases.end()) return;
    EXPECT_EQ(Evaluate<float>(found->second, x), result) << name << " of " << x;
    ++checked;
  };
#define TRIPOD_HARD_CASE(name, input, result) check(#name, input, result);
#include "device_lib/math/rounded/hard_cases.def"
  EXPECT_GT(checked, 100);
}

// MPFR has no inverses, but its functions must cross the argument between the result's neighbours.
TEST(Reference, InversesAreBracketedByMpfr) {
  const Case cases[] = {{"erfinv", Erfinv, mpfr_erf, -0.9, 0.9, {1e-300}},
                        {"erfcinv", Erfcinv, mpfr_erfc, 0, 0.7, {5e-324, 1e-30}},
                        {"normcdfinv", Normcdfinv, MpfrNormcdf, 0, 0.35, {5e-324}}};
  for (const Case& each : cases) {
    for (const double y : Inputs(each)) {
      const auto off = [&](Real factor) {
        return Evaluate(each.second, each.reference({y}) * factor) - y;
      };
      ASSERT_LT(off(1 - kTolerance) * off(1 + kTolerance), 0)
          << each.name << " of " << std::hexfloat << y;
    }
  }
}

}  // namespace
}  // namespace tripod::reference
