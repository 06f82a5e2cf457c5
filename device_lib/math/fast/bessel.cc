// The fast tier's J0, J1, Y0 and Y1. From 8 on, where their bound is absolute, each is a modulus
// times the sine of a phase, in plain floats.

#include "device_lib/math/bessel_kernel.h"
#include "device_lib/math/fast/kernels.h"

namespace tripod::math::fast {
namespace {

constexpr float kFar = 8;

// The phase starts as x and this many eighths of a turn.
template <int kOrder>
float Far(float x, float eighths) {
  const float root = __tripod_native_rsqrtf(x);
  const float inverse = root * root;
  const float z = inverse * inverse;
  const float shift =
      Fma(inverse, kOrder == 0 ? Horner(z, kFastPhase0<float>) : Horner(z, kFastPhase1<float>),
          eighths * kPi<float>.hi / 4);
  const Integer<float> n = NearestInteger(x + shift, kTwoOverPi<float>.hi / 2);
  return root * (kOrder == 0 ? Horner(z, kFastModulus0<float>) : Horner(z, kFastModulus1<float>)) *
         Sine(Remainder(x, n.real, 2) + shift, n.value);
}

template <int kOrder>
Estimate J(float x) {
  const float a = Abs(x);
  const float result = a < kFar ? NearJ<kOrder>(a) : Far<kOrder>(a, 1 - (2 * kOrder));
  return {kOrder == 0 ? result : FlipSign(result, Bits(x)), a < kLargestAngle};
}

template <int kOrder>
Estimate Y(float x) {
  return {x >= kFar ? Far<kOrder>(x, -1 - (2 * kOrder)) : NearY<kOrder>(x), x < kLargestAngle};
}

}  // namespace

TRIPOD_EXPORT_FAST(j0, J<0>)
TRIPOD_EXPORT_FAST(j1, J<1>)
TRIPOD_EXPORT_FAST(y0, Y<0>)
TRIPOD_EXPORT_FAST(y1, Y<1>)

}  // namespace tripod::math::fast
