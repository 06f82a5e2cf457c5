// 1 / sqrt(x): Newton's method, with the last residual exact. In double it is within 1 ULP. In
// float it is correctly rounded, so a target may start from its own estimate.

#include "device_lib/math/roots.h"

namespace tripod::math {
namespace {

// 1 / sqrt(x) = y (1 + e / 2 + 3 e^2 / 8 + ...)
float SecondOrderStep(float y, float e) { return Fma(e * y, Fma(e, 0.375, 0.5F), y); }

// With this residual, the step gives the correctly rounded float from that float and from both
// of its neighbours. NVIDIA's estimate is further off for a few inputs, for which it does so too.
float Residual(float x, float y) {
  const Pair<float> root = Product(x, y);
  return Fma(-root.lo, y, Fma(-root.hi, y, 1.0F));
}

float NormalRsqrt(float x) {
  const float rough = RsqrtEstimate<1>(x);
  const float y = SecondOrderStep(rough, Fma(-x * rough, rough, 1.0F));
  return SecondOrderStep(y, Residual(x, y));
}

double NormalRsqrt(double x) { return RsqrtOf<0, double>({x}).Rounded(); }

template <typename T>
T Rsqrt(T x) {
  T result = NormalRsqrt(x);
  if (Rarely(!IsWithin(x, 2 * kSmallestNormal<T>, kInfinity<T>))) {
    result = x < 0 ? kNan<T> : 1 / x;
    if (x > 0 && x < kInfinity<T>) result = NormalRsqrt(x * kBoost<T> * kBoost<T>) * kBoost<T>;
  }
  return result;
}

// It has no branch, so a loop's iterations can overlap. For 0 and infinity the residual is NaN,
// and any positive number in its place leaves the estimate as it is.
float FromEstimate(float x) {
  return OverAllFloats(x, [](float normal) {
    const float y = __tripod_native_rsqrtf(normal);
    return SecondOrderStep(y, __builtin_fminf(Residual(normal, y), 1));
  });
}

}  // namespace

extern "C" {
double __tripod_rsqrt(double x) { return Rsqrt(x); }
float __tripod_rsqrtf(float x) {
  return __tripod_native_has_estimates() ? FromEstimate(x) : Rsqrt(x);
}
float __tripod_frsqrt_rn(float x) { return __tripod_rsqrtf(x); }
float __tripod_rounded_rsqrtf(float x) { return __tripod_rsqrtf(x); }
}

}  // namespace tripod::math
