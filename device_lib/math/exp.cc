// e^x, 2^x and 10^x: 2^n times a polynomial of what is left. Within 1 ULP, subnormals included.

#include "device_lib/math/exp_kernel.h"

namespace tripod::math {
namespace {

template <typename T>
T Exp(T x) {
  const Integer<T> n = NearestInteger(x, kLog2E<T>.hi);
  return ApplyExponent(ExpReduced(Fma(n.real, -kLn2<T>.lo, Fma(n.real, -kLn2<T>.hi, x))), n);
}

template <typename T>
T Exp2(T x) {
  const Integer<T> n = NearestInteger(x, 1);
  const T r = x - n.real;
  return ApplyExponent(Fma(Horner(r, kExp2<T>), r, T(1)), n);
}

// The remainder is exact, and is rounded once as it is multiplied by ln 10.
template <typename T>
T Exp10(T x) {
  const Integer<T> n = NearestInteger(x, 1 / kLog10Of2<T>.hi);
  const T r = Fma(n.real, -kLog10Of2<T>.hi, x);
  const T rest = Fma(r, kLn10<T>.lo, n.real * (-kLog10Of2<T>.lo * kLn10<T>.hi));
  return ApplyExponent(ExpReduced(Fma(r, kLn10<T>.hi, rest)), n);
}

}  // namespace

TRIPOD_EXPORT_UNARY(exp, Exp)
TRIPOD_EXPORT_UNARY(exp2, Exp2)
TRIPOD_EXPORT_UNARY(exp10, Exp10)

}  // namespace tripod::math
