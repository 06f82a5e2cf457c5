// The logarithms. Those to other bases multiply the natural one's pair. Within 1 ULP.

#include "device_lib/math/log_kernel.h"

namespace tripod::math {
namespace {

// For 0, infinity, NaN and negative numbers.
template <typename T>
T SpecialLog(T x) {
  if (x == 0) return -kInfinity<T>;
  return x < 0 ? kNan<T> : x;
}

template <typename T, typename Finish>
T Logarithm(T x, Finish finish) {
  T result = finish(LogPair(x));
  if (Rarely(!IsWithin(x, kSmallestNormal<T>, kInfinity<T>))) {
    const bool subnormal = x > 0 && x < kSmallestNormal<T>;
    result = subnormal ? finish(LogPair(x * kBoost<T>, -kPrecision<T>)) : SpecialLog(x);
  }
  return result;
}

template <typename T>
T Log(T x) {
  return Logarithm(x, [](Pair<T> natural) { return Round(natural); });
}

template <typename T>
T Log2(T x) {
  return Logarithm(x, [](Pair<T> natural) { return RoundProduct(natural, kLog2E<T>); });
}

template <typename T>
T Log10(T x) {
  return Logarithm(x, [](Pair<T> natural) { return RoundProduct(natural, kLog10E<T>); });
}

template <typename T>
T Log1p(T x) {
  T result = CopySign(Round(Log1pPair<T>({x})), x);
  if (Rarely(!IsWithin(1 + x, kSmallestNormal<T>, kInfinity<T>))) result = SpecialLog(1 + x);
  return result;
}

}  // namespace

TRIPOD_EXPORT_UNARY(log, Log)
TRIPOD_EXPORT_UNARY(log2, Log2)
TRIPOD_EXPORT_UNARY(log10, Log10)
TRIPOD_EXPORT_UNARY(log1p, Log1p)

}  // namespace tripod::math
