// The fast tier's asin, acos, atan and atan2.

#include "device_lib/math/coefficients/trigonometry.h"
#include "device_lib/math/fast/kernels.h"

namespace tripod::math::fast {
namespace {

// asin a or, above 1/2, half of acos a, as s + cube slope. Above 1 it is NaN.
struct ReducedAsin {
  explicit ReducedAsin(float a) : outer(a > 0.5F) {
    const float z = outer ? Fma(a, -0.5, 0.5F) : a * a;
    const float y = __tripod_native_rsqrtf(z + 0x1p-100F);
    const float root = z * y;
    s = outer ? Fma(Fma(-root, root, z), y / 2, root) : a;
    cube = s * z;
    slope = Horner(z, kAsin<float>);
  }

  bool outer;
  float s;
  float cube;
  float slope;
};

Estimate Asin(float x) {
  const auto [outer, s, cube, slope] = ReducedAsin(Abs(x));
  const float rest = Fma(cube, slope, outer ? -kHalfPi<float>.mid / 2 : s);
  return {CopySign(outer ? Fma(rest, -2, Fma(s, -2, kHalfPi<float>.hi)) : rest, x)};
}

Estimate Acos(float x) {
  const auto [outer, s, cube, slope] = ReducedAsin(Abs(x));
  const float angle = CopySign(Fma(cube, slope, s), x);
  return {outer ? Fma(angle, 2, x < 0 ? kPi<float>.hi : 0) : kHalfPi<float>.hi - angle};
}

// atan t or, if `steep`, its complement.
float Octant(float t, bool steep) {
  const float angle = Odd(t, kFastAtan<float>);
  return steep ? Fma(kHalfPiFactors[0], kHalfPiFactors[1], -angle) : angle;
}

Estimate Atan(float x) {
  const float a = Abs(x);
  return {CopySign(Octant(a > 1 ? Inverse(a) : a, a > 1), x)};
}

}  // namespace

TRIPOD_EXPORT_FAST(asin, Asin)
TRIPOD_EXPORT_FAST(acos, Acos)
TRIPOD_EXPORT_FAST(atan, Atan)

extern "C" float __tripod_fast_tier_atan2f(float y, float x) {
  const bool steep = Abs(y) > Abs(x);
  const float larger = Abs(steep ? y : x);
  const float angle = Octant(Abs(steep ? x : y) * Inverse(larger), steep);
  return UnlessUnusual<__tripod_atan2f>({CopySign(SignBit(x) ? kPi<float>.hi - angle : angle, y),
                                         IsWithin(larger, kSmallestNormal<float>, 0x1p126F)},
                                        y, x);
}

}  // namespace tripod::math::fast
