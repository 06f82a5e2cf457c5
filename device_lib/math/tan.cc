// tan x: the quotient of the reduced angle's sine and cosine, in pairs. Within 1 ULP.

#include "device_lib/math/trig_kernel.h"

namespace tripod::math {
namespace {

template <typename T>
T Tan(T x) {
  const Angle<T> angle = Reduce(Abs(x));
  const Pair<T> sine = Normalize(SinReduced(angle.r));
  const Pair<T> cosine = Normalize(CosReduced(angle.r));
  const bool odd = angle.quadrant % 2 != 0;
  const Pair<T> above = {odd ? cosine.hi : sine.hi, odd ? cosine.lo : sine.lo};
  const Pair<T> below = {odd ? sine.hi : cosine.hi, odd ? sine.lo : cosine.lo};
  return FlipSign(Round(above / below), Bits(x) ^ SignOfSine<T>(2 * angle.quadrant));
}

}  // namespace

TRIPOD_EXPORT_UNARY(tan, Tan)

}  // namespace tripod::math
