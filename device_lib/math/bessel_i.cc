// The modified Bessel functions I0 and I1: e^x times a table. Within 1 ULP.

#include "device_lib/math/coefficients/bessel_i0.h"
#include "device_lib/math/coefficients/bessel_i1.h"
#include "device_lib/math/exp_kernel.h"

namespace tripod::math {
namespace {

// Both overflow before this.
template <typename T>
constexpr T kLimit = Choose<T>(93, 715);

template <typename T>
T I0(T x) {
  const T a = AtMost(Abs(x), kLimit<T>);
  return ExpPair<T>({a}).RoundedTimes(LookUpFromZero(kI0<T>, a));
}

template <typename T>
T I1(T x) {
  const T a = AtMost(Abs(x), kLimit<T>);
  const T result = ExpPair<T>({a}).RoundedTimes(LookUpFromZero(kI1<T>, a) * a);
  return a < Choose<T>(0x1p-13, 0x1p-28) ? x * T(0.5) : CopySign(result, x);
}

}  // namespace

TRIPOD_EXPORT_UNARY(cyl_bessel_i0, I0)
TRIPOD_EXPORT_UNARY(cyl_bessel_i1, I1)

}  // namespace tripod::math
