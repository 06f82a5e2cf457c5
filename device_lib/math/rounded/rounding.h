// How a double becomes the correctly rounded float.
//
// A quick estimate, good to 2^-37, decides all but one input in 4,000. For those, the accurate
// function in double does, unless the exact value is within its error of the midpoint between two
// floats. hard_cases.def lists the inputs where that is so.

#ifndef TRIPOD_DEVICE_LIB_MATH_ROUNDED_ROUNDING_H_
#define TRIPOD_DEVICE_LIB_MATH_ROUNDED_ROUNDING_H_

#include "device_lib/math/accurate.h"
#include "device_lib/math/native.h"
#include "device_lib/math/real.h"

namespace tripod::math::rounded {

struct Estimate {
  double value;
  bool holds = true;  // For an unusual argument, the value means nothing.
};

// Whether an error of this many units in the last place might change the nearest float. The
// midpoints of subnormal floats lie at other bits, so those always count.
inline bool HasDoubtfulBits(double y, uint32_t units) {
  constexpr int kDropped = kPrecision<double> - kPrecision<float>;
  const uint32_t from_below = static_cast<uint32_t>(Bits(y)) + units - (1U << (kDropped - 1));
  const bool near_midpoint = from_below << (32 - kDropped) <= 2 * units << (32 - kDropped);
  const uint32_t twice = 2 * HighWord(y);
  return near_midpoint |
         (twice - 2 * HighWord(0x1p-151) < 2 * (HighWord(0x1p-126) - HighWord(0x1p-151)));
}

// Rounds y, and says whether that many units might change the result. A GPU converts slowly, and
// looks at the bits. A CPU rounds both ends of the interval.
struct Rounding {
  Rounding(double y, uint32_t units) {
    if (__tripod_native_has_estimates()) {
      result = static_cast<float>(y);
      in_doubt = HasDoubtfulBits(y, units);
    } else {
      result = static_cast<float>(y * (1 + (units * 0x1p-52)));
      in_doubt = __builtin_islessgreater(result, static_cast<float>(y * (1 - (units * 0x1p-52))));
    }
  }

  float result;
  bool in_doubt;
};

// `slowly` gives the float where the estimate cannot.
template <typename Slowly>
float RoundEstimate(Estimate estimate, Slowly slowly) {
  auto [result, in_doubt] = Rounding(estimate.value, 1U << 16);
  if (Rarely(in_doubt | !estimate.holds)) result = slowly();
  return result;
}

using Accurate = double (*)(double);

template <Accurate kFunction>
[[gnu::noinline, gnu::const]] float UnlessHard([[maybe_unused]] float x, float result) {
#define TRIPOD_HARD_CASE(name, input, output) \
  if constexpr (kFunction == __tripod_##name) result = x == input ? output : result;
#include "device_lib/math/rounded/hard_cases.def"
#undef TRIPOD_HARD_CASE
  return result;
}

// `y` is the accurate function's value.
template <Accurate kFunction>
float RoundAccurate(float x, double y) {
  auto [result, in_doubt] = Rounding(y, 2);
  if (Rarely(in_doubt)) result = UnlessHard<kFunction>(x, static_cast<float>(y));
  return result;
}

template <Accurate kFunction>
[[gnu::noinline, gnu::const]] float Slowly(float x) {
  return RoundAccurate<kFunction>(x, kFunction(x));
}

}  // namespace tripod::math::rounded

#define TRIPOD_EXPORT_ROUNDED(name, estimate)                                      \
  extern "C" float __tripod_rounded_##name##f(float x) {                           \
    return RoundEstimate(estimate(x), [&] { return Slowly<__tripod_##name>(x); }); \
  }

#endif  // TRIPOD_DEVICE_LIB_MATH_ROUNDED_ROUNDING_H_
