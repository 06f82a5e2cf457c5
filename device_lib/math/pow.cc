// x^y = exp(y ln x), and the nth root, with the logarithm and the product in pairs. A small whole
// power is a few products of pairs instead. Within 1 ULP.

#include "device_lib/math/exp_kernel.h"
#include "device_lib/math/log_kernel.h"

namespace tripod::math {
namespace {

// Mends `magnitude`, which is |x|^y if both are finite and x is not zero, as C's Annex F says.
template <typename T>
T SpecialPow(T x, T y, bool is_odd, T magnitude) {
  const T a = Abs(x);
  if (y == 0 || x == 1 || (a == 1 && Abs(y) == kInfinity<T>)) return 1;
  if (IsNan(x) || IsNan(y)) return x + y;
  if (a == 0 || !IsFinite(a) || !IsFinite(y)) {
    magnitude = (a < 1) == (y < 0) ? kInfinity<T> : 0;
  } else if (x < 0 && Trunc(y) != y) {
    return kNan<T>;
  }
  return is_odd ? CopySign(magnitude, x) : magnitude;
}

template <typename T>
[[gnu::noinline]] T SubnormalPow(T x, T y) {
  return ExpPair(AccurateLog(x) * y).Rounded();
}

constexpr int kWholeBits = 5;
constexpr int kWholeEnd = 1 << kWholeBits;

// For 0 < |n| < kWholeEnd, from the top bit down. With a constant n, only its own products remain.
// The significand's power stays within 2^+-16, and the exponent stops where any such is out of
// range.
template <typename T>
T WholePower(T x, int n) {
  constexpr int kFar = (2 * kBias<T>)-40;
  const int count = n < 0 ? -n : n;
  const auto [m, exponent] = Decompose(Abs(x), 0.70710678);
  Pair<T> power = {m, -0.0};
#pragma unroll
  for (int bit = kWholeBits - 2; bit >= 0; --bit) {
    if (count >> bit < 2) continue;
    const Pair<T> square = Product(power.hi, power.hi);
    power = {square.hi, Fma(power.hi + power.hi, power.lo, square.lo)};
    if ((count >> bit) % 2 != 0) power = power * m;
  }
  if (n < 0) power = Reciprocal(power);
  T result = ScaleInHalves(Round(power), AtMost(AtLeast(exponent * n, -kFar), kFar));
  if (Rarely(x == 0 || !IsFinite(x))) result = n < 0 ? 1 / Abs(x) : Abs(x);
  return n % 2 != 0 ? CopySign(result, x) : result;
}

template <typename T>
T Pow(T x, T y) {
  // Programs write their squares this way.
  if (y == 2) return x * x;
  if (const Integer<T> n = NearestInteger(y, 1); n.real == y && IsWithin(Abs(y), 1, kWholeEnd))
    return WholePower(x, static_cast<int>(n.value));
  T result = ExpPair(AccurateLog<false>(Abs(x)) * y).Rounded();
  if (Rarely(!IsWithin(x, kSmallestNormal<T>, kInfinity<T>) || !IsFinite(y))) {
    if (x != 0 && Abs(x) < kSmallestNormal<T>) result = SubnormalPow(Abs(x), y);
    result = SpecialPow(x, y, Trunc(y) == y && Trunc(y * T(0.5)) * 2 != y, result);
  }
  return result;
}

// A float cannot hold every int, so the exponent is a pair.
template <typename T>
T PowInt(T x, int n) {
  if (n == 2) return x * x;
  if (n != 0 && n > -kWholeEnd && n < kWholeEnd) return WholePower(x, n);
  const Pair<T> y = QuickSum(static_cast<T>(n & -256), static_cast<T>(n & 255));
  T result = ExpPair(AccurateLog(Abs(x)) * y).Rounded();
  if (Rarely(!(x > 0) || !IsFinite(x))) result = SpecialPow(x, y.hi, n % 2 != 0, result);
  return result;
}

double Root(double x, int n) {
  if (n == 0 || (x < 0 && n % 2 == 0)) return kNan<double>;
  const double a = Abs(x);
  double root = ExpPair(AccurateLog(a) / Pair<double>{static_cast<double>(n)}).Rounded();
  if (Rarely(a == 0 || !IsFinite(a) || n == 1 || n == -1)) root = n < 0 ? 1 / a : a;
  return n % 2 != 0 ? CopySign(root, x) : root;
}

}  // namespace

TRIPOD_EXPORT_BINARY(pow, Pow)
extern "C" float __tripod_powif(float x, int n) { return PowInt(x, n); }
extern "C" double __tripod_powi(double x, int n) { return PowInt(x, n); }
extern "C" double __tripod_rootn(double x, int n) { return Root(x, n); }

}  // namespace tripod::math
