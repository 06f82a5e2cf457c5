// For functions of two floats, whose hard cases are too many to list: a test with about 100 bits of
// the side of a midpoint on which the exact value lies.

#ifndef TRIPOD_DEVICE_LIB_MATH_ROUNDED_MIDPOINTS_H_
#define TRIPOD_DEVICE_LIB_MATH_ROUNDED_MIDPOINTS_H_

#include "device_lib/math/real.h"

namespace tripod::math::rounded {

// `y` is the accurate function's value. `excess(m)` has the sign of |exact| - m, and is zero for a
// tie.
template <typename Excess>
float RoundBySide(double y, Excess excess) {
  const double a = Abs(y);
  const double binade = FromBits<double>(Bits(AtLeast(a, 0x1p-126)) & Bits(kInfinity<double>));
  const double unit = binade * 0x1p-23;
  const double midpoint = (Trunc(a / unit) + 0.5) * unit;
  if (!(Abs(a - midpoint) < a * 0x1p-36)) return static_cast<float>(y);
  const double side = excess(midpoint);
  return static_cast<float>(CopySign(midpoint + (side == 0 ? 0 : CopySign(unit / 4, side)), y));
}

}  // namespace tripod::math::rounded

#endif  // TRIPOD_DEVICE_LIB_MATH_ROUNDED_MIDPOINTS_H_
