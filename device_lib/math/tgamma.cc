// The gamma function: the exponential of lgamma's pair, reflected below zero. Within 1 ULP.

#include "device_lib/math/exp_kernel.h"
#include "device_lib/math/gamma_kernel.h"

namespace tripod::math {
namespace {

template <typename T>
T Tgamma(T x) {
  // Beyond this it overflows or, on the negative side, underflows.
  const Pair<T> log = LogGammaPair(AtMost(Abs(x), Choose<T>(50, 200)));
  const Exponential<T> power = ExpPair(x < 0 ? -log : log);
  T result = power.Rounded();
  if (x < 0) {
    const T quotient = Round(power.significand() / ReflectionFactor(-x));
    result = Trunc(x) == x ? kNan<T> : Scale(quotient, static_cast<int>(power.n.value));
  }
  if (Rarely(!(Abs(x) > 1 / TwoTo<T>(kPrecision<T> + 4)))) result = 1 / x;
  return result;
}

}  // namespace

TRIPOD_EXPORT_UNARY(tgamma, Tgamma)

}  // namespace tripod::math
