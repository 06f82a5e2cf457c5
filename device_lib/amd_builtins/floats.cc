// The builtins on floats. Where AMD's instruction gives an estimate, these are within 1 ULP.

#include "device_lib/amd_builtins/builtin.h"

extern "C" {
[[gnu::const]] float __tripod_rsqrtf(float x);
[[gnu::const]] double __tripod_rsqrt(double x);
[[gnu::const]] float __tripod_exp2f(float x);
[[gnu::const]] float __tripod_log2f(float x);
[[gnu::const]] float __tripod_sinpif(float x);
[[gnu::const]] float __tripod_cospif(float x);
[[gnu::const]] int __tripod_ilogbf(float x);
[[gnu::const]] int __tripod_ilogb(double x);
[[gnu::const]] float __tripod_ldexpf(float x, int n);
[[gnu::const]] double __tripod_ldexp(double x, int n);
}

namespace {

// Of a tiny negative number it is `below_one`, and not 1.
template <typename Float>
[[gnu::always_inline]] Float Fraction(Float x, Float below_one) {
  const Float fraction = x - __builtin_elementwise_floor(x);
  return fraction > below_one ? below_one : fraction;
}

template <typename Float>
[[gnu::always_inline]] bool HasExponent(Float x) {
  return x != 0 && __builtin_isfinite(x);
}

// The bits of `mask` are LLVM's classes too, but its test wants a constant.
template <typename Float, int kClass = 1>
[[gnu::always_inline]] bool IsIn(Float x, int mask) {
  if constexpr (kClass > 0x200) {
    return false;
  } else {
    return (((mask & kClass) != 0) & (__builtin_isfpclass(x, kClass) != 0)) |
           IsIn<Float, 2 * kClass>(x, mask);
  }
}

[[gnu::always_inline]] Half TowardZero(float x) {
  const auto nearest = static_cast<Half>(x);
  const bool is_beyond = __builtin_fabsf(nearest) > __builtin_fabsf(x);
  return __builtin_bit_cast(
      Half, static_cast<short>(__builtin_bit_cast(short, nearest) - short{is_beyond}));
}

}  // namespace

TRIPOD_AMDGCN(Half, rcp_f16)(Half x) { return static_cast<Half>(1 / float{x}); }
TRIPOD_AMDGCN(float, rcp_f32)(float x) { return 1 / x; }
TRIPOD_AMDGCN(double, rcp_f64)(double x) { return 1 / x; }
TRIPOD_AMDGCN(Half, sqrt_f16)(Half x) { return static_cast<Half>(__builtin_sqrtf(x)); }
TRIPOD_AMDGCN(float, sqrt_f32)(float x) { return __builtin_sqrtf(x); }
TRIPOD_AMDGCN(double, sqrt_f64)(double x) { return __builtin_sqrt(x); }
TRIPOD_AMDGCN(Half, rsq_f16)(Half x) { return static_cast<Half>(__tripod_rsqrtf(x)); }
TRIPOD_AMDGCN(float, rsq_f32)(float x) { return __tripod_rsqrtf(x); }
TRIPOD_AMDGCN(double, rsq_f64)(double x) { return __tripod_rsqrt(x); }
TRIPOD_AMDGCN(float, exp2_f32)(float x) { return __tripod_exp2f(x); }
TRIPOD_AMDGCN(float, log_f32)(float x) { return __tripod_log2f(x); }
TRIPOD_AMDGCN(float, sin_f32)(float turns) { return __tripod_sinpif(2 * turns); }
TRIPOD_AMDGCN(float, cos_f32)(float turns) { return __tripod_cospif(2 * turns); }

TRIPOD_AMDGCN(float, fract_f32)(float x) { return Fraction(x, 1 - 0x1p-24F); }
TRIPOD_AMDGCN(double, fract_f64)(double x) { return Fraction(x, 1 - 0x1p-53); }

TRIPOD_AMDGCN(int, frexp_exp_i32_f32)(float x) {
  return HasExponent(x) ? __tripod_ilogbf(x) + 1 : 0;
}
TRIPOD_AMDGCN(int, frexp_exp_i32_f64)(double x) {
  return HasExponent(x) ? __tripod_ilogb(x) + 1 : 0;
}
TRIPOD_AMDGCN(float, frexp_mant_f32)(float x) {
  return __tripod_ldexpf(x, -__tripod_amdgcn_frexp_exp_i32_f32(x));
}
TRIPOD_AMDGCN(double, frexp_mant_f64)(double x) {
  return __tripod_ldexp(x, -__tripod_amdgcn_frexp_exp_i32_f64(x));
}

TRIPOD_AMDGCN(bool, class_f32)(float x, int mask) { return IsIn(x, mask); }
TRIPOD_AMDGCN(bool, class_f64)(double x, int mask) { return IsIn(x, mask); }

// With a NaN among them, it is the least of the others.
TRIPOD_AMDGCN(float, fmed3_f32)(float a, float b, float c) {
  const float low = __builtin_fminf(a, b);
  if (__builtin_isunordered(a, b) || __builtin_isnan(c)) return __builtin_fminf(low, c);
  return __builtin_fmaxf(low, __builtin_fminf(__builtin_fmaxf(a, b), c));
}

TRIPOD_AMDGCN(Half2, cvt_pkrtz)(float low, float high) {
  return {TowardZero(low), TowardZero(high)};
}

// The products are exact. Clamping is to [0, 1].
TRIPOD_AMDGCN(float, fdot2)(Half2 a, Half2 b, float c, bool clamps) {
  const float sum = __builtin_fmaf(a.y, b.y, __builtin_fmaf(a.x, b.x, c));
  return clamps ? __builtin_fminf(__builtin_fmaxf(sum, 0), 1) : sum;
}
