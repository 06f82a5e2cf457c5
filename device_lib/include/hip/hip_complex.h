// hipFloatComplex and hipDoubleComplex, for the host and the device, in C and C++.

#ifndef TRIPOD_HIP_HIP_COMPLEX_H_
#define TRIPOD_HIP_HIP_COMPLEX_H_

// Libraries test for AMD's include guards.
#define HIP_INCLUDE_HIP_HIP_COMPLEX_H

#include <hip/detail/attributes.h>
#include <hip/hip_vector_types.h>
#ifndef __HIPCC_RTC__
#include <math.h>
#endif

#define __TRIPOD_FUNCTION static __host__ __device__ __inline__

// The divisor is scaled by a power of two, so that its square neither overflows nor underflows.
#define __TRIPOD_COMPLEX(C, T, f)                                                            \
  typedef T##2 C;                                                                            \
  __TRIPOD_FUNCTION C make_##C(T real, T imaginary) { return make_##T##2(real, imaginary); } \
  __TRIPOD_FUNCTION T hipCreal##f(C z) { return z.x; }                                       \
  __TRIPOD_FUNCTION T hipCimag##f(C z) { return z.y; }                                       \
  __TRIPOD_FUNCTION T hipCsqabs##f(C z) { return z.x * z.x + z.y * z.y; }                    \
  __TRIPOD_FUNCTION T hipCabs##f(C z) { return hypot##f(z.x, z.y); }                         \
  __TRIPOD_FUNCTION C hipConj##f(C z) { return make_##C(z.x, -z.y); }                        \
  __TRIPOD_FUNCTION C hipCadd##f(C a, C b) { return make_##C(a.x + b.x, a.y + b.y); }        \
  __TRIPOD_FUNCTION C hipCsub##f(C a, C b) { return make_##C(a.x - b.x, a.y - b.y); }        \
  __TRIPOD_FUNCTION C hipCmul##f(C a, C b) {                                                 \
    return make_##C(a.x * b.x - a.y * b.y, a.y * b.x + a.x * b.y);                           \
  }                                                                                          \
  __TRIPOD_FUNCTION C hipCfma##f(C a, C b, C c) {                                            \
    return make_##C(a.x * b.x + c.x - a.y * b.y, a.y * b.x + c.y + a.x * b.y);               \
  }                                                                                          \
  __TRIPOD_FUNCTION C hipCdiv##f(C a, C b) {                                                 \
    int exponent = 0;                                                                        \
    C product;                                                                               \
    frexp##f(fmax##f(fabs##f(b.x), fabs##f(b.y)), &exponent);                                \
    b = make_##C(ldexp##f(b.x, -exponent), ldexp##f(b.y, -exponent));                        \
    product = hipCmul##f(a, hipConj##f(b));                                                  \
    return make_##C(ldexp##f(product.x / hipCsqabs##f(b), -exponent),                        \
                    ldexp##f(product.y / hipCsqabs##f(b), -exponent));                       \
  }

__TRIPOD_COMPLEX(hipFloatComplex, float, f)
__TRIPOD_COMPLEX(hipDoubleComplex, double, )

typedef hipFloatComplex hipComplex;

__TRIPOD_FUNCTION hipComplex make_hipComplex(float real, float imaginary) {
  return make_hipFloatComplex(real, imaginary);
}
__TRIPOD_FUNCTION hipFloatComplex hipComplexDoubleToFloat(hipDoubleComplex z) {
  return make_hipFloatComplex((float)z.x, (float)z.y);
}
__TRIPOD_FUNCTION hipDoubleComplex hipComplexFloatToDouble(hipFloatComplex z) {
  return make_hipDoubleComplex(z.x, z.y);
}

#undef __TRIPOD_COMPLEX
#undef __TRIPOD_FUNCTION

#endif  // TRIPOD_HIP_HIP_COMPLEX_H_
