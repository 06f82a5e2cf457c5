// The fast tier's roots.

#include "device_lib/math/roots.h"

#include "device_lib/math/fast/kernels.h"

namespace tripod::math::fast {
namespace {

Estimate Rsqrt(float x) { return {OverAllFloats(x, __tripod_native_rsqrtf)}; }

// |x|^(-1/3) to 16 bits.
float RoughRcbrt(float x) {
  return __tripod_native_exp2f(__tripod_native_log2f(Abs(x)) * (-1.0F / 3));
}

// The residual of a small x would underflow.
bool IsUsual(float x) { return IsWithin(Abs(x), 0x1p-100F, kInfinity<float>); }

Estimate Cbrt(float x) {
  const float square = RoughRcbrt(x) * RoughRcbrt(x);
  const float root = x * square;
  return {Fma(Fma(-root * root, root, x), square * (1.0F / 3), root), IsUsual(x)};
}

Estimate Rcbrt(float x) {
  const float y = CopySign(RoughRcbrt(x), x);
  return {Fma(Fma(-x * y, y * y, 1.0F), y * (1.0F / 3), y), IsUsual(x)};
}

}  // namespace

TRIPOD_EXPORT_FAST_ON_GPUS(rsqrt, Rsqrt)
TRIPOD_EXPORT_FAST_ON_GPUS(cbrt, Cbrt)
TRIPOD_EXPORT_FAST_ON_GPUS(rcbrt, Rcbrt)

extern "C" float __tripod_fast_tier_hypotf(float x, float y) {
  const float square = Fma(x, x, y * y);
  const float root =
      __tripod_native_has_estimates() ? square * __tripod_native_rsqrtf(square) : Sqrt(square);
  return UnlessUnusual<__tripod_hypotf>({root, IsWithin(square, 0x1p-100F, kInfinity<float>)}, x,
                                        y);
}

}  // namespace tripod::math::fast
