// ln |gamma x|. Within 1 ULP.

#include "device_lib/math/gamma_kernel.h"
#include "device_lib/math/wide.h"

namespace tripod::math {
namespace {

constexpr double kNoMoreZeros = -20;

// ln |a|. a is normal, and may be as near to 1 as a pair can be.
template <typename T>
Pair<T> LogOfMagnitude(Pair<T> a) {
  a = a.hi < 0 ? -a : a;
  if (a.hi > T(0.5) && a.hi < 2) return Log1pPair(Sum(a.hi - 1, a.lo));
  const Pair<T> log = AccurateLog(a.hi);
  return {log.hi, log.lo + a.lo / a.hi};
}

// Two terms of the series about the nearest zero, where they are all that counts.
double BesideZero(double x) {
  constexpr uint32_t kRows = sizeof(kLogGammaZeros) / sizeof(kLogGammaZeros[0]);
  const auto& [zero, slope, curve] =
      kLogGammaZeros[AtMost(static_cast<uint32_t>(static_cast<int>(-2 * x) - 4), kRows - 1)];
  const Wide head = Sum(x - zero.hi, -zero.mid);
  const Wide distance = {head.hi, head.lo - zero.lo};
  return RoundProduct(distance, {slope.hi, Fma(curve, distance.hi, slope.lo)});
}

// The reflection formula would cancel here. With x + n = 1 + t, 1 / gamma(x) is
// x (x + 1) ... (x + n - 1) / gamma(1 + t), a product that pairs hold to 100 bits.
[[gnu::noinline]] double AmongZeros(double x) {
  const double t = x - Rint(x);
  Wide product = WideHorner(t, t, kReciprocalGamma<double>);
  for (int i = 0; x + i <= t; ++i) product = product * (x + i);
  const double result = -Round(LogOfMagnitude(Normalize(product)));
  return Rarely(Abs(result) < 0x1p-32) ? BesideZero(x) : result;
}

template <typename T>
T Lgamma(T x) {
  constexpr T kHuge = TwoTo<T>(kPrecision<T> + 10);
  const T a = Abs(x);
  const Pair<T> log = LogGammaPair(a);
  T result = log.hi + 0;
  if (x < -1 / kHuge) {
    if (Trunc(x) == x) return kInfinity<T>;
    if (x > T(kNoMoreZeros)) return static_cast<T>(AmongZeros(x));
    result = -Round(log + LogOfMagnitude(ReflectionFactor(a)));
  }
  if (Rarely(!(a > 0 && a < kHuge))) {
    const Pair<T> leading = AccurateLog(a);
    result = a > 0 && IsFinite(a) ? Fma(a, leading.hi - 1, a * leading.lo) : a + kInfinity<T>;
  }
  return result;
}

}  // namespace

TRIPOD_EXPORT_UNARY(lgamma, Lgamma)

}  // namespace tripod::math
