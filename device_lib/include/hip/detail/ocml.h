// The functions of AMD's math library, which some programs call by name. They are HIP's own.

#ifndef TRIPOD_DEVICE_LIB_INCLUDE_HIP_DETAIL_OCML_H_
#define TRIPOD_DEVICE_LIB_INCLUDE_HIP_DETAIL_OCML_H_

#ifndef TRIPOD_HIP_DETAIL_OCML_H_
#define TRIPOD_HIP_DETAIL_OCML_H_

#include <hip/detail/math.h>
#include <hip/detail/math_intrinsics.h>

// A program may declare them again.
#define __TRIPOD_OCML(R, name, parameters, value) \
  extern "C" __device__ __forceinline__ R __ocml_##name parameters { return value; }
#define __TRIPOD_OCML_AS(name, own, parameters, arguments)              \
  __TRIPOD_OCML(float, name##_f32, parameters(float), own##f arguments) \
  __TRIPOD_OCML(double, name##_f64, parameters(double), own arguments)
#define __TRIPOD_X(T) (T x)
#define __TRIPOD_XN(T) (T x, int n)
#define __TRIPOD_XY(T) (T x, T y)
#define __TRIPOD_XYZ(T) (T x, T y, T z)
#define __TRIPOD_XYZW(T) (T x, T y, T z, T w)
#define __TRIPOD_ONE(name) __TRIPOD_OCML_AS(name, name, __TRIPOD_X, (x))
#define __TRIPOD_TWO(name) __TRIPOD_OCML_AS(name, name, __TRIPOD_XY, (x, y))
#define __TRIPOD_NATIVE(name) __TRIPOD_OCML(float, native_##name##_f32, (float x), __##name##f(x))
#define __TRIPOD_PRIVATE(T) __attribute__((opencl_private)) T*

// clang-format off
__TRIPOD_ONE(acos) __TRIPOD_ONE(acosh) __TRIPOD_ONE(asin) __TRIPOD_ONE(asinh) __TRIPOD_ONE(atan)
__TRIPOD_ONE(atanh) __TRIPOD_ONE(cbrt) __TRIPOD_ONE(ceil) __TRIPOD_ONE(cos) __TRIPOD_ONE(cosh)
__TRIPOD_ONE(cospi) __TRIPOD_ONE(erf) __TRIPOD_ONE(erfc) __TRIPOD_ONE(erfcinv) __TRIPOD_ONE(erfcx)
__TRIPOD_ONE(erfinv) __TRIPOD_ONE(exp) __TRIPOD_ONE(exp10) __TRIPOD_ONE(exp2) __TRIPOD_ONE(expm1)
__TRIPOD_ONE(fabs) __TRIPOD_ONE(floor) __TRIPOD_ONE(j0) __TRIPOD_ONE(j1) __TRIPOD_ONE(lgamma)
__TRIPOD_ONE(log) __TRIPOD_ONE(log10) __TRIPOD_ONE(log1p) __TRIPOD_ONE(log2) __TRIPOD_ONE(logb)
__TRIPOD_ONE(nearbyint) __TRIPOD_ONE(rcbrt) __TRIPOD_ONE(rint) __TRIPOD_ONE(round)
__TRIPOD_ONE(rsqrt) __TRIPOD_ONE(sin) __TRIPOD_ONE(sinh) __TRIPOD_ONE(sinpi) __TRIPOD_ONE(sqrt)
__TRIPOD_ONE(tan) __TRIPOD_ONE(tanh) __TRIPOD_ONE(tgamma) __TRIPOD_ONE(trunc) __TRIPOD_ONE(y0)
__TRIPOD_ONE(y1)
__TRIPOD_TWO(atan2) __TRIPOD_TWO(copysign) __TRIPOD_TWO(fdim) __TRIPOD_TWO(fmax) __TRIPOD_TWO(fmin)
__TRIPOD_TWO(fmod) __TRIPOD_TWO(hypot) __TRIPOD_TWO(nextafter) __TRIPOD_TWO(pow)
__TRIPOD_TWO(remainder) __TRIPOD_TWO(rhypot)
__TRIPOD_OCML_AS(i0, cyl_bessel_i0, __TRIPOD_X, (x))
__TRIPOD_OCML_AS(i1, cyl_bessel_i1, __TRIPOD_X, (x))
__TRIPOD_OCML_AS(ncdf, normcdf, __TRIPOD_X, (x))
__TRIPOD_OCML_AS(ncdfinv, normcdfinv, __TRIPOD_X, (x))
__TRIPOD_OCML_AS(ldexp, ldexp, __TRIPOD_XN, (x, n))
__TRIPOD_OCML_AS(scalbn, scalbn, __TRIPOD_XN, (x, n))
__TRIPOD_OCML_AS(pown, powi, __TRIPOD_XN, (x, n))
__TRIPOD_OCML_AS(fma, fma, __TRIPOD_XYZ, (x, y, z))
__TRIPOD_OCML_AS(len3, norm3d, __TRIPOD_XYZ, (x, y, z))
__TRIPOD_OCML_AS(rlen3, rnorm3d, __TRIPOD_XYZ, (x, y, z))
__TRIPOD_OCML_AS(len4, norm4d, __TRIPOD_XYZW, (x, y, z, w))
__TRIPOD_OCML_AS(rlen4, rnorm4d, __TRIPOD_XYZW, (x, y, z, w))
__TRIPOD_NATIVE(cos) __TRIPOD_NATIVE(exp) __TRIPOD_NATIVE(exp10) __TRIPOD_NATIVE(log)
__TRIPOD_NATIVE(log10) __TRIPOD_NATIVE(log2) __TRIPOD_NATIVE(sin)
__TRIPOD_OCML(float, native_sqrt_f32, (float x), sqrtf(x))

#define __TRIPOD_ROUNDED(T, letter, fused, name, mode) \
  __TRIPOD_OCML(T, add_##name, (T x, T y), __##letter##add_##mode(x, y)) \
  __TRIPOD_OCML(T, sub_##name, (T x, T y), __##letter##sub_##mode(x, y)) \
  __TRIPOD_OCML(T, mul_##name, (T x, T y), __##letter##mul_##mode(x, y)) \
  __TRIPOD_OCML(T, div_##name, (T x, T y), __##letter##div_##mode(x, y)) \
  __TRIPOD_OCML(T, sqrt_##name, (T x), __##letter##sqrt_##mode(x)) \
  __TRIPOD_OCML(T, fma_##name, (T x, T y, T z), __##fused##_##mode(x, y, z))
#define __TRIPOD_OTHERS(T, f, letter, bits) \
  __TRIPOD_ROUNDED(T, letter, fma##f, rte_##bits, rn) __TRIPOD_ROUNDED(T, letter, fma##f, rtn_##bits, rd) \
  __TRIPOD_ROUNDED(T, letter, fma##f, rtp_##bits, ru) __TRIPOD_ROUNDED(T, letter, fma##f, rtz_##bits, rz) \
  __TRIPOD_OCML(int, ilogb_##bits, (T x), ilogb##f(x)) \
  __TRIPOD_OCML(int, isfinite_##bits, (T x), __finite##f(x)) \
  __TRIPOD_OCML(int, isinf_##bits, (T x), __isinf##f(x)) \
  __TRIPOD_OCML(int, isnan_##bits, (T x), __isnan##f(x)) \
  __TRIPOD_OCML(int, signbit_##bits, (T x), __signbit##f(x)) \
  __TRIPOD_OCML(T, scalb_##bits, (T x, T y), __isinf##f(y) || y != y ? x * exp2##f(y) : scalbn##f(x, __double2int_rz(y))) \
  __TRIPOD_OCML(T, frexp_##bits, (T x, __TRIPOD_PRIVATE(int) n), frexp##f(x, (int*)n)) \
  __TRIPOD_OCML(T, modf_##bits, (T x, __TRIPOD_PRIVATE(T) whole), modf##f(x, (T*)whole)) \
  __TRIPOD_OCML(T, remquo_##bits, (T x, T y, __TRIPOD_PRIVATE(int) n), remquo##f(x, y, (int*)n)) \
  __TRIPOD_OCML(T, sincos_##bits, (T x, __TRIPOD_PRIVATE(T) cosine), (sincos##f(x, &x, (T*)cosine), x)) \
  __TRIPOD_OCML(T, sincospi_##bits, (T x, __TRIPOD_PRIVATE(T) cosine), (sincospi##f(x, &x, (T*)cosine), x))
__TRIPOD_OTHERS(float, f, f, f32)
__TRIPOD_OTHERS(double, , d, f64)

#define __TRIPOD_CONVERSIONS(name, mode) \
  __TRIPOD_OCML(float, cvt##name##_f32_f64, (double x), __double2float_##mode(x)) \
  __TRIPOD_OCML(float, cvt##name##_f32_s32, (int x), __int2float_##mode(x)) \
  __TRIPOD_OCML(float, cvt##name##_f32_u32, (unsigned x), __uint2float_##mode(x)) \
  __TRIPOD_OCML(float, cvt##name##_f32_s64, (long long x), __ll2float_##mode(x)) \
  __TRIPOD_OCML(float, cvt##name##_f32_u64, (unsigned long long x), __ull2float_##mode(x)) \
  __TRIPOD_OCML(double, cvt##name##_f64_s64, (long long x), __ll2double_##mode(x)) \
  __TRIPOD_OCML(double, cvt##name##_f64_u64, (unsigned long long x), __ull2double_##mode(x))
__TRIPOD_CONVERSIONS(rtn, rd) __TRIPOD_CONVERSIONS(rtp, ru) __TRIPOD_CONVERSIONS(rtz, rz)
// clang-format on

#undef __TRIPOD_CONVERSIONS
#undef __TRIPOD_OTHERS
#undef __TRIPOD_ROUNDED
#undef __TRIPOD_PRIVATE
#undef __TRIPOD_NATIVE
#undef __TRIPOD_TWO
#undef __TRIPOD_ONE
#undef __TRIPOD_XYZW
#undef __TRIPOD_XYZ
#undef __TRIPOD_XY
#undef __TRIPOD_XN
#undef __TRIPOD_X
#undef __TRIPOD_OCML_AS
#undef __TRIPOD_OCML

#endif  // TRIPOD_HIP_DETAIL_OCML_H_

#endif  // TRIPOD_DEVICE_LIB_INCLUDE_HIP_DETAIL_OCML_H_
