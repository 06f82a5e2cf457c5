// What the fast tier shares. Its functions keep CUDA's bounds, which tools/ulp/functions.def gives.
// They start from the hardware's estimates, and leave unusual arguments to the accurate tier.

#ifndef TRIPOD_DEVICE_LIB_MATH_FAST_KERNELS_H_
#define TRIPOD_DEVICE_LIB_MATH_FAST_KERNELS_H_

#include "device_lib/math/accurate.h"
#include "device_lib/math/coefficients/constants.h"
#include "device_lib/math/coefficients/fast.h"
#include "device_lib/math/scaling.h"

namespace tripod::math::fast {

struct Estimate {
  float value;
  bool holds = true;  // For an unusual argument, the value means nothing.
};

template <auto kAccurate, typename... Floats>
[[gnu::noinline, gnu::const]] float Slowly(Floats... arguments) {
  return kAccurate(arguments...);
}

template <auto kAccurate, typename... Floats>
float UnlessUnusual(Estimate estimate, Floats... arguments) {
  if (Rarely(!estimate.holds)) estimate.value = Slowly<kAccurate>(arguments...);
  return estimate.value;
}

inline float Inverse(float x) { return __tripod_native_reciprocalf(x); }

// x + x z P(z), with z = x^2
template <typename Coefficients>
float Odd(float x, const Coefficients& p) {
  const float z = x * x;
  return Fma(x * z, Horner(z, p), x);
}

// sin(r + n pi), where r is not much beyond pi / 2.
inline float Sine(float r, int n) {
  return FlipSign(Odd(r, kFastSin<float>), static_cast<uint32_t>(n) << 31);
}

// Up to here, three parts of pi / 2 suffice, and a count of quadrants is near enough.
inline constexpr float kLargestAngle = 0x1p17;

// x - count quadrants pi / 2
inline float Remainder(float x, float count, float quadrants) {
  constexpr Triple<float> kPart = kHalfPi<float>;
  return Fma(count, -quadrants * kPart.lo,
             Fma(count, -quadrants * kPart.mid, Fma(count, -quadrants * kPart.hi, x)));
}

}  // namespace tripod::math::fast

// "fast_" alone starts the names of the fast intrinsics.
#define TRIPOD_EXPORT_FAST(name, estimate)                    \
  extern "C" float __tripod_fast_tier_##name##f(float x) {    \
    return UnlessUnusual<__tripod_##name##f>(estimate(x), x); \
  }
// For one that is quicker than the accurate function only with the hardware's estimates.
#define TRIPOD_EXPORT_FAST_ON_GPUS(name, estimate)                      \
  extern "C" float __tripod_fast_tier_##name##f(float x) {              \
    if (!__tripod_native_has_estimates()) return __tripod_##name##f(x); \
    return UnlessUnusual<__tripod_##name##f>(estimate(x), x);           \
  }

#endif  // TRIPOD_DEVICE_LIB_MATH_FAST_KERNELS_H_
