// atan and atan2: a multiple of pi / 4, plus or minus atan t with |t| <= 1/2. For a <= b, t is a /
// b or (a - b) / (a + b), so there is one division. Within 1 ULP.

#include "device_lib/math/coefficients/constants.h"
#include "device_lib/math/coefficients/trigonometry.h"

namespace tripod::math {
namespace {

// eighths pi / 4 + sign atan(a / b), where 0 <= a <= b, and b is far from the ends of the range.
// A reciprocal is cheaper than a division, but with kAnyPoint its residual might underflow.
template <bool kAnyPoint, typename T>
T Octant(T a, T b, Like<T> eighths, Like<T> sign) {
  const T far = a + a > b ? 1 : 0;
  const T above = Fma(far, -b, a);
  const Pair<T> below = Fused(far, a, b);
  const T reciprocal = kAnyPoint ? RoughReciprocal(below.hi) : NearReciprocal(below.hi);
  const T t = kAnyPoint ? above / below.hi : above * reciprocal;
  const T rest = Fma(-t, below.lo, Fma(-t, below.hi, above)) * reciprocal;
  const T z = t * t;
  const T tail = Fma(z, Fma(t, Horner(z, kAtan<T>), -rest), rest);

  // For atan the count is 0, 1 or 2.
  const T count = Fma(far, sign, eighths);
  const Pair<T> offset =
      kAnyPoint ? Times(kPi<T>, 0.25) * count : Times(Times(kPi<T>, 0.25), count);
  const Pair<T> head = Fused(sign, t, offset.hi);
  return head.hi + Fma(sign, tail, head.lo + offset.lo);
}

template <typename T>
T Atan(T x) {
  // Beyond the limit, the result rounds to pi / 2.
  const T a = AtMost(Abs(x), TwoTo<T>(kPrecision<T> + 8));
  const bool steep = a > 1;
  return CopySign(Octant<false>(steep ? 1 : a, steep ? a : 1, steep ? 2 : 0, steep ? -1 : 1), x);
}

template <typename T>
T Atan2(T y, T x) {
  constexpr T kLimit = TwoTo<T>(kBias<T> / 2);
  const bool steep = Abs(y) > Abs(x);
  T a = steep ? Abs(x) : Abs(y);
  T b = steep ? Abs(y) : Abs(x);
  if (Rarely(!IsWithin(b, 1 / kLimit, kLimit))) {
    if (b == 0 || b == kInfinity<T>) {
      a = a == kInfinity<T> ? 1 : a * 0;
      b = 1;
    } else {
      const T scale = b < 1 ? kLimit : 1 / kBoost<T>;
      a *= scale;
      b *= scale;
    }
  }
  const T sign = CopySign(1, x);
  return CopySign(Octant<true>(a, b, steep ? 2 : 2 - 2 * sign, steep ? -sign : sign), y);
}

}  // namespace

TRIPOD_EXPORT_UNARY(atan, Atan)
TRIPOD_EXPORT_BINARY(atan2, Atan2)

}  // namespace tripod::math
