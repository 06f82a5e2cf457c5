// asinh, acosh and atanh, each as ln(1 + y) with y in a pair. Within 1 ULP.

#include "device_lib/math/log_kernel.h"
#include "device_lib/math/roots.h"

namespace tripod::math {
namespace {

// Below this asinh x and atanh x round to x. Above its reciprocal, x^2 swamps 1.
template <typename T>
constexpr T kTiny = Choose<T>(0x1p-12, 0x1p-27);

// ln 2x, for a large x.
template <typename T>
T LogOfTwice(T x) {
  return x < kInfinity<T> ? Round(LogPair(x, 1)) : x;
}

// y = x + (sqrt(1 + x^2) - 1). The root must be good to an ULP of the tiniest x.
template <typename T>
T Asinh(T x) {
  const T a = Abs(x);
  const Pair<T> root = SqrtPair<1>(Fused(a, a, 1));
  T result = a < kTiny<T> ? a : Round(Log1pPair(QuickSum(a, (root.hi - 1) + root.lo)));
  if (Rarely(!(a < 1 / kTiny<T>))) result = LogOfTwice(a);
  return CopySign(result, x);
}

// y = t + sqrt(t^2 + 2t), with t = x - 1. Above t = 2 the sum is only rounded, which no longer
// matters.
template <typename T>
T Acosh(T x) {
  const T t = x - 1;
  const Pair<T> root = SqrtPair(Fused(t, t, t + t));
  const Pair<T> y = QuickSum(root.hi, t);
  T result = Round(Log1pPair<T>({y.hi, y.lo + root.lo}));
  if (Rarely(!IsWithin(x, 1, 1 / kTiny<T>))) result = x < 1 ? kNan<T> : LogOfTwice(x);
  return result;
}

// Half the logarithm, with y = 2x / (1 - x).
template <typename T>
T Atanh(T x) {
  const T a = Abs(x);
  T result = a < kTiny<T> ? a : Round(Log1pPair(Pair<T>{2 * a, -0.0} / QuickSum(1, -a))) * T(0.5);
  if (Rarely(!(a < 1))) result = a == 1 ? kInfinity<T> : kNan<T>;
  return CopySign(result, x);
}

}  // namespace

TRIPOD_EXPORT_UNARY(asinh, Asinh)
TRIPOD_EXPORT_UNARY(acosh, Acosh)
TRIPOD_EXPORT_UNARY(atanh, Atanh)

}  // namespace tripod::math
