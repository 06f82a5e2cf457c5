// The logarithms and the inverse hyperbolic functions, correctly rounded.

#include "device_lib/math/rounded/kernels.h"

namespace tripod::math::rounded {
namespace {

Estimate Log(float x) { return {LogOf(x).Natural(), IsPositiveAndFinite(x)}; }
Estimate Log2(float x) { return {LogOf(x).Binary(), IsPositiveAndFinite(x)}; }
Estimate Log10(float x) {
  return {LogOf(x).Natural() * kLog10E<double>.hi, IsPositiveAndFinite(x)};
}
Estimate LogOfOnePlus(float x) {
  return {WithSignOf(Abs(Log1p(x)), x), IsPositiveAndFinite(1 + x)};
}

Estimate Asinh(float x) {
  const double a = Abs(x);
  const double z = a * a;
  return {WithSignOf(Log1p(Fma(z, Inverse(1 + Root(1 + z)), a)), x), IsFinite(x)};
}

Estimate Acosh(float x) {
  const double t = double{x} - 1;
  return {Log1p(t + Root(Fma(t, t, t + t))), IsPositiveAndFinite(x - 1)};
}

Estimate Atanh(float x) {
  const double a = Abs(x);
  return {WithSignOf(Log1p(a * Inverse(Fma(a, -0.5, 0.5))) / 2, x), Abs(x) < 1};
}

}  // namespace

TRIPOD_EXPORT_ROUNDED(log, Log)
TRIPOD_EXPORT_ROUNDED(log2, Log2)
TRIPOD_EXPORT_ROUNDED(log10, Log10)
TRIPOD_EXPORT_ROUNDED(log1p, LogOfOnePlus)
TRIPOD_EXPORT_ROUNDED(asinh, Asinh)
TRIPOD_EXPORT_ROUNDED(acosh, Acosh)
TRIPOD_EXPORT_ROUNDED(atanh, Atanh)

}  // namespace tripod::math::rounded
