// Jn and Yn, wholly in pairs of doubles. Y rises from orders 0 and 1 by the usual recurrence, and
// so does J while n < x. Beyond that the recurrence is unstable, and J comes from its ratio to the
// next order and the Wronskian with Y. The error is half an ULP, plus 2^-90 of the amplitude.

#include "device_lib/math/roots.h"
#include "device_lib/math/scaling.h"
#include "device_lib/math/trig_kernel.h"
#include "device_lib/math/wide.h"

namespace tripod::math {
namespace {

constexpr int kRescaleBits = 500;
constexpr double kRescale = TwoTo<double>(kRescaleBits);

// A function at two adjacent orders, times 2^exponent.
struct Orders {
  Wide lower;
  Wide upper;
  int exponent = 0;
};

struct Start {
  Orders j;
  Orders y;
};

// Miller's backward recurrence gives every order of J in proportion. J0 + 2 J2 + 2 J4 + ... = 1
// then fixes the scale, and Neumann's series in the even and the odd orders give Y0 and Y1.
Start StartNear(double x, Wide two_over_x) {
  Wide even = {1};
  Wide odd = {0};
  Wide total = {0};
  Wide series0 = {0};
  Wide series1 = {0};
  for (int k = 15 + static_cast<int>(x); k > 0; --k) {
    const double sign = k % 2 == 0 ? -1 : 1;
    total = total + even;
    series0 = series0 + even / (sign * k);
    series1 = series1 + odd * (2.0 * k + 1) / (sign * k * (k + 1));
    odd = two_over_x * (2.0 * k) * even - odd;
    even = two_over_x * (2.0 * k - 1) * odd - even;
    if (Abs(even.hi) > kRescale) {
      const auto shrink = [](auto&... each) { ((each = Times(each, 1 / kRescale)), ...); };
      shrink(even, odd, total, series0, series1);
    }
  }
  const Wide scale = Reciprocal(Times(total, 2) + even);
  const Wide log = WideLog(x) + kEulerLessLn2<double>;
  const Wide y0 = log * even + Times(series0, 2);
  const Wide y1 = (log - Wide{1}) * odd - Times(two_over_x, 0.5) * even + series1;
  return {.j = {even * scale, odd * scale},
          .y = {y0 * scale * kTwoOverPi<double>, y1 * scale * kTwoOverPi<double>}};
}

// Hankel's expansion of J + iY, whose terms fall to 2^-94 at x = 40.
Start StartFar(double x, Wide two_over_x) {
  const Angle<double> angle = Reduce(x);
  const Wide r = Normalize(angle.r);
  const Wide amplitude = Normalize(RsqrtOf<1, double>({x}).pair()) * kRsqrtPi<double>;
  Complex wave = SumSeries({amplitude, -amplitude}, 26, [&](int k) { return r / k; });
  for (uint64_t turns = angle.quadrant % 4; turns > 0; --turns) wave = wave.TimesI();

  const auto expand = [&](Complex first, double four_order_squared) {
    return SumSeries(first, x < 1000 ? 40 : 12, [&](int k) {
      return two_over_x * (four_order_squared - (2 * k - 1) * (2 * k - 1)) / (16 * k);
    });
  };
  const Complex order0 = expand(wave, 0);
  const Complex order1 = expand({wave.imaginary, -wave.real}, 4);
  return {.j = {order0.real, order1.real}, .y = {order0.imaginary, order1.imaginary}};
}

// From orders 0 and 1 to n and n + 1. It stops early once Y has overflowed and J underflowed.
Orders Rise(Orders f, uint32_t n, Wide two_over_x) {
  for (uint32_t k = 1; k <= n && f.exponent < 4 * kRescaleBits; ++k) {
    f = {f.upper, two_over_x * static_cast<double>(k) * f.upper - f.lower, f.exponent};
    if (Abs(f.upper.hi) > kRescale)
      f = {Times(f.lower, 1 / kRescale), Times(f.upper, 1 / kRescale), f.exponent + kRescaleBits};
  }
  return f;
}

// J(n + 1) / J(n), as a continued fraction. It is slowest next to n = x, with 9 n^(1/3) terms.
Wide Ratio(uint32_t n, Wide two_over_x) {
  Wide ratio = {0};
  for (uint32_t k = n + 30 + 4 * static_cast<uint32_t>(Sqrt<double>(n)); k > n; --k) {
    ratio = Reciprocal(two_over_x * static_cast<double>(k) - ratio);
  }
  return ratio;
}

// For n > 0 and a tiny x, only the first term counts: J = (x / 2)^n / n!, and Y = -1 / (pi n J).
double Tiny(bool is_j, uint32_t n, double x) {
  constexpr uint32_t kOutOfRange = 20;
  n = AtMost(n, kOutOfRange);
  const auto [m, exponent] = Decompose(x, 1);
  Wide j = {1};
  for (uint32_t k = 1; k <= n; ++k) j = j * m / k;
  const int power = (exponent - 1) * static_cast<int>(n);
  return is_j ? Scale(Round(j), power)
              : Scale(Round(-kTwoOverPi<double> / (j * (2.0 * n))), -power);
}

// x is positive and finite.
[[gnu::noinline]] double Bessel(bool is_j, uint32_t n, double x) {
  if (x < 0x1p-60) {
    if (n != 0) return Tiny(is_j, n, x);
    return is_j ? 1
                : RoundProduct(WideLog(x * 0x1p60) - kLn2<double> * 60.0 + kEulerLessLn2<double>,
                               kTwoOverPi<double>);
  }
  const Wide two_over_x = Times(Reciprocal<double>({x}), 2);
  const Start start = x < 40 ? StartNear(x, two_over_x) : StartFar(x, two_over_x);
  const bool stable = is_j && n < x;
  const Orders f = Rise(stable ? start.j : start.y, n, two_over_x);
  if (stable || !is_j) return Scale(Round(f.lower), f.exponent);
  if (f.exponent >= 4 * kRescaleBits) return 0;
  const Wide wronskian = Times(two_over_x, 0.5) * kTwoOverPi<double>;
  return Scale(Round(wronskian / (Ratio(n, two_over_x) * f.lower - f.upper)), -f.exponent);
}

// A negative order or argument negates the odd orders.
double Signed(bool is_j, int n, double x) {
  const uint32_t order = n < 0 ? 0U - n : n;
  const bool negate = order % 2 != 0 && (n < 0) != (is_j && SignBit(x));
  const double a = Abs(x);
  double result = 0;
  if (IsNan(x) || (!is_j && x < 0)) {
    result = kNan<double>;
  } else if (a == 0) {
    const double j = order == 0 ? 1 : 0;
    result = is_j ? j : -kInfinity<double>;
  } else if (IsFinite(a)) {
    result = Bessel(is_j, order, a);
  }
  return negate ? -result : result;
}

}  // namespace

extern "C" {
double __tripod_jn(int n, double x) { return Signed(true, n, x); }
double __tripod_yn(int n, double x) { return Signed(false, n, x); }
float __tripod_jnf(int n, float x) { return static_cast<float>(Signed(true, n, x)); }
float __tripod_ynf(int n, float x) { return static_cast<float>(Signed(false, n, x)); }
}

}  // namespace tripod::math
