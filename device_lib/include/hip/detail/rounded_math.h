// The correctly rounded functions of floats in device code: cr_expf and its kin.

#ifndef TRIPOD_HIP_DETAIL_ROUNDED_MATH_H_
#define TRIPOD_HIP_DETAIL_ROUNDED_MATH_H_

#include <hip/detail/attributes.h>
#include <hip/detail/math_names.h>

#define __TRIPOD_DEFINE(T, name, parameters, arguments)                              \
  extern "C" __device__ __attribute__((const)) T __tripod_rounded_##name parameters; \
  __TRIPOD_DEVICE T cr_##name parameters { return __tripod_rounded_##name arguments; }
__TRIPOD_ROUNDED_MATH(__TRIPOD_DEFINE, float, f)
#undef __TRIPOD_DEFINE

#endif  // TRIPOD_HIP_DETAIL_ROUNDED_MATH_H_
