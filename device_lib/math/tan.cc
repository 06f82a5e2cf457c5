// tan x: for the reduced angle r, the quotient of r and r / tan r, in pairs. Within 1 ULP.

#include "device_lib/math/trig_kernel.h"

namespace tripod::math {
namespace {

template <typename T>
T Tan(T x) {
  const Angle<T> angle = Reduce(Abs(x));
  const Pair<T> r = Normalize(angle.r);
  const Pair<T> square = Product(r.hi, r.hi);
  const T slope = Horner(square.hi, kCot<T>);
  Pair<T> ratio = Fused(square.hi, slope, 1);
  ratio.lo = Fma(Fma(r.hi + r.hi, r.lo, square.lo), slope, ratio.lo);
  const bool odd = angle.quadrant % 2 != 0;
  const Pair<T> above = {odd ? ratio.hi : r.hi, odd ? ratio.lo : r.lo};
  const Pair<T> below = {odd ? r.hi : ratio.hi, odd ? r.lo : ratio.lo};
  return FlipSign(RoundQuotient(above, below), Bits(x) ^ SignOfSine<T>(2 * angle.quadrant));
}

}  // namespace

TRIPOD_EXPORT_UNARY(tan, Tan)

}  // namespace tripod::math
