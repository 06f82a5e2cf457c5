// e^x, 2^x and 10^x: 2^n times a polynomial of what is left. Within 1 ULP, subnormals included.

#include "device_lib/math/exp_kernel.h"

namespace tripod::math {
namespace {

// Floats underflow so often, in Gaussians and softmax, that they have no slow path. Instead their
// argument stops where the result is zero or infinite, which `reach` is, and they scale in two
// steps.
template <typename T>
T Limited(T x, Like<T> reach) {
  if constexpr (!kIsFloat<T>) return x;
  return WithinReach(x, reach);
}

template <typename T>
T Scaled(T y, Integer<T> n) {
  if constexpr (!kIsFloat<T>) return ApplyExponent(y, n);
  // The exponents of the two factors add up to n and twice the bias. The first has half, rounded
  // down.
  const Unsigned<T> both = static_cast<Unsigned<T>>(n.value) + (2 * kBias<T>);
  const Unsigned<T> first = both << (kFractionBits<T> - 1) & Bits(kInfinity<T>);
  return y * FromBits<T>(first) * FromBits<T>((both << kFractionBits<T>)-first);
}

template <typename T>
T Exp(T x) {
  x = Limited(x, 110);
  const Integer<T> n = NearestInteger(x, kLog2E<T>.hi);
  return Scaled(ExpReduced(Fma(n.real, -kLn2<T>.lo, Fma(n.real, -kLn2<T>.hi, x))), n);
}

template <typename T>
T Exp2(T x) {
  x = Limited(x, 160);
  const Integer<T> n = NearestInteger(x, 1);
  const T r = x - n.real;
  return Scaled(Fma(Horner(r, kExp2<T>), r, T(1)), n);
}

// The remainder is exact, and is rounded once as it is multiplied by ln 10.
template <typename T>
T Exp10(T x) {
  x = Limited(x, 48);
  const Integer<T> n = NearestInteger(x, 1 / kLog10Of2<T>.hi);
  const T r = Fma(n.real, -kLog10Of2<T>.hi, x);
  const T rest = Fma(r, kLn10<T>.lo, n.real * (-kLog10Of2<T>.lo * kLn10<T>.hi));
  return Scaled(ExpReduced(Fma(r, kLn10<T>.hi, rest)), n);
}

}  // namespace

TRIPOD_EXPORT_UNARY(exp, Exp)
TRIPOD_EXPORT_UNARY(exp2, Exp2)
TRIPOD_EXPORT_UNARY(exp10, Exp10)

}  // namespace tripod::math
