// convert_, with saturation and rounding. A mode is the last letter of its suffix, or 0 for none.

#ifndef TRIPOD_DEVICE_LIB_OPENCL_CONVERSIONS_H_
#define TRIPOD_DEVICE_LIB_OPENCL_CONVERSIONS_H_

#include "device_lib/opencl/math.h"

namespace tripod::opencl {

template <typename To, char kMode, typename From>
To RealToInteger(From x) {
  const From whole = kMode == 'e' ? rint(x) : kMode == 'p' ? ceil(x) : kMode == 'n' ? floor(x) : x;
  if (whole >= static_cast<From>(kMost<To>)) return kMost<To>;
  if (whole <= static_cast<From>(kLeast<To>)) return kLeast<To>;
  return x != x ? 0 : static_cast<To>(whole);
}

// Rounds to the nearest, and steps back if that was the wrong way.
template <typename To, char kMode, typename From>
To ToReal(From x) {
  const To nearest = static_cast<To>(x);
  if constexpr (kMode == 0 || kMode == 'e') {
    return nearest;
  } else {
    bool beyond = false;  // What From cannot hold is above all that it can.
    if constexpr (__is_integral(From)) beyond = nearest >= 2 * static_cast<To>(kMost<From> / 2 + 1);
    const bool above = beyond || static_cast<From>(nearest) > x;
    const bool below = !beyond && static_cast<From>(nearest) < x;
    const bool upwards = kMode == 'p' || (kMode == 'z' && x < 0);
    if (upwards ? !below : !above) return nearest;
    return __builtin_bit_cast(To, BitsOf(nearest) + (upwards == (x > 0) ? 1 : -1));
  }
}

template <typename To, bool kSaturates, char kMode, typename V>
auto convert(V v) {
  return Map(
      []<typename From>(From x) -> To {
        if constexpr (!__is_integral(To)) {
          return ToReal<To, kMode>(x);
        } else if constexpr (!__is_integral(From)) {
          return RealToInteger<To, kMode>(x);
        } else {
          if (kSaturates && x < 0)
            return static_cast<long>(x) < static_cast<long>(kLeast<To>) ? kLeast<To> : x;
          return kSaturates && static_cast<unsigned long>(x) > static_cast<unsigned long>(kMost<To>)
                     ? kMost<To>
                     : x;
        }
      },
      v);
}

template <char kMode, typename T>
_Float16 ToHalf(T x) {
  const float narrow = __tripod_to_odd(x);
  const __half half = kMode == 'z'   ? __float2half_rz(narrow)
                      : kMode == 'p' ? __float2half_ru(narrow)
                      : kMode == 'n' ? __float2half_rd(narrow)
                                     : __float2half_rn(narrow);
  return __builtin_bit_cast(_Float16, half);
}

}  // namespace tripod::opencl

#endif  // TRIPOD_DEVICE_LIB_OPENCL_CONVERSIONS_H_
