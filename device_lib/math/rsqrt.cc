// 1 / sqrt(x): Newton's method, with the last residual exact. Within 1 ULP.

#include "device_lib/math/roots.h"

namespace tripod::math {
namespace {

template <typename T>
T Rsqrt(T x) {
  T result = RsqrtOf<0, T>({x}).Rounded();
  if (Rarely(!IsWithin(x, 2 * kSmallestNormal<T>, kInfinity<T>))) {
    result = x < 0 ? kNan<T> : 1 / x;
    if (x > 0 && x < kInfinity<T>)
      result = RsqrtOf<0, T>({x * kBoost<T> * kBoost<T>}).Rounded() * kBoost<T>;
  }
  return result;
}

}  // namespace

TRIPOD_EXPORT_UNARY(rsqrt, Rsqrt)

// Correctly rounded: no float's root is within a double's error of a boundary.
extern "C" float __tripod_frsqrt_rn(float x) { return static_cast<float>(Rsqrt<double>(x)); }

}  // namespace tripod::math
