// The exponentials and the hyperbolic functions, correctly rounded.

#include "device_lib/math/rounded/kernels.h"

namespace tripod::math::rounded {
namespace {

// Beyond this, every result here has reached its limit.
constexpr float kReach = 200;

Power Natural(float x) { return {WithinReach(x, kReach), kLog2E<double>.hi}; }

Estimate Exp(float x) { return {Natural(x).Value()}; }
Estimate Exp2(float x) { return {Power(WithinReach(x, kReach), 1).Value()}; }
Estimate Exp10(float x) {
  return {Power(WithinReach(x, kReach), 1 / kLog10Of2<double>.hi).Value()};
}
Estimate Expm1(float x) { return {WithSignOf(Abs(Natural(x).LessOne()), x)}; }

Estimate Sinh(float x) {
  const double less_one = Natural(Abs(x)).LessOne();
  return {WithSignOf(Fma(less_one, Inverse(less_one + 1), less_one) / 2, x)};
}

Estimate Cosh(float x) {
  const double growth = Natural(Abs(x)).Value();
  return {(growth + Inverse(growth)) / 2};
}

Estimate Tanh(float x) {
  const double less_one = Natural(2 * Abs(x)).LessOne();
  return {WithSignOf(less_one * Inverse(less_one + 2), x)};
}

}  // namespace

TRIPOD_EXPORT_ROUNDED(exp, Exp)
TRIPOD_EXPORT_ROUNDED(exp2, Exp2)
TRIPOD_EXPORT_ROUNDED(exp10, Exp10)
TRIPOD_EXPORT_ROUNDED(expm1, Expm1)
TRIPOD_EXPORT_ROUNDED(sinh, Sinh)
TRIPOD_EXPORT_ROUNDED(cosh, Cosh)
TRIPOD_EXPORT_ROUNDED(tanh, Tanh)

}  // namespace tripod::math::rounded
