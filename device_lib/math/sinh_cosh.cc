// sinh and cosh. With |x| = n ln 2 + r and w = +-2^-2n, they are
// 2^(n-1) ((1 + w) cosh r + (1 - w) sinh r), which needs no division. Within 1 ULP.

#include "device_lib/math/exp_kernel.h"

namespace tripod::math {
namespace {

// `sign` is that of w. x is not negative.
template <typename T>
T Hyperbolic(T x, Like<T> sign) {
  x = AtMost(x, Choose<T>(91, 712));
  const Integer<T> n = NearestInteger(x, kLog2E<T>.hi);
  const T r = Fma(n.real, -kLn2<T>.hi, x);
  const T rest = n.real * -kLn2<T>.lo;
  const T z = r * r;
  const T even = Horner(z, kCosh<T>);
  const T odd = r * Horner(z, kSinh<T>);
  const T cosh_tail = Fma(z, even, Fma(z, odd, r) * rest);
  const T sinh_tail = Fma(z, Fma(rest, even, odd), rest);

  // 1 + |w| may be rounded, and 1 - |w| is then off by as much the other way.
  const Pair<T> plus = QuickSum(1, TwoTo<T>(-2 * AtMost(n.value, kPrecision<T>)));
  const T a = sign > 0 ? plus.hi : 2 - plus.hi;
  const T b = sign > 0 ? 2 - plus.hi : plus.hi;
  const Pair<T> head = Fused(b, r, a);
  const T tail = Fma(a, cosh_tail, Fma(b, sinh_tail, Fma(sign * plus.lo, 1 - r, head.lo)));
  return ScaleUp(head.hi + tail, n.value - 1);
}

template <typename T>
T Sinh(T x) {
  return CopySign(Hyperbolic(Abs(x), -1), x);
}

template <typename T>
T Cosh(T x) {
  return Hyperbolic(Abs(x), 1);
}

}  // namespace

TRIPOD_EXPORT_UNARY(sinh, Sinh)
TRIPOD_EXPORT_UNARY(cosh, Cosh)

}  // namespace tripod::math
