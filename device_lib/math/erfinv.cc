// The inverses of erf, erfc and the normal distribution. With q = 1 - |y|, erfinv y = y G(q), where
// G comes from a table in q or, far out, in -ln q. Within 1 ULP.

#include "device_lib/math/coefficients/erfinv.h"

#include "device_lib/math/log_kernel.h"

namespace tripod::math {
namespace {

// y G(q). `y` is normal.
template <typename T>
T Invert(Pair<T> y, Pair<T> q) {
  constexpr T kFirstRow = 0x1p-11;
  Pair<T> ratio = kErfcinv<T>.Loosely(RowOf(q.hi, kFirstRow, 2), q);
  if (Rarely(!(q.hi >= kFirstRow))) {
    if (!(q.hi > 0)) return q.hi == 0 ? y.hi * kInfinity<T> : kNan<T>;
    const Pair<T> w = -Normalize(LogPair(q.hi * kBoost<T>, -kPrecision<T>));
    ratio = kErfcinvFar<T>(RowOf(w.hi, 7, 2), w);
  }
  return IsKnownZero(y.lo) ? Fma(ratio.hi, y.hi, ratio.lo * y.hi) : RoundProduct(ratio, y);
}

template <typename T>
T Erfinv(T y) {
  return Invert<T>({Abs(y) * kBoost<T>}, {1 - Abs(y)}) * CopySign(1 / kBoost<T>, y);
}

template <typename T>
T Erfcinv(T q) {
  return Invert<T>(QuickSum(1, -q), {q > 1 ? 2 - q : q});
}

// -sqrt(2) erfcinv(2 p)
template <typename T>
T Normcdfinv(T p) {
  return Invert<T>(QuickSum(-1, 2 * p) * kSqrt2<T>, {2 * (p > T(0.5) ? 1 - p : p)});
}

}  // namespace

TRIPOD_EXPORT_UNARY(erfinv, Erfinv)
TRIPOD_EXPORT_UNARY(erfcinv, Erfcinv)
TRIPOD_EXPORT_UNARY(normcdfinv, Normcdfinv)

}  // namespace tripod::math
