// The correctly rounded functions of floats in host code. They are in libamdhip64.

#ifndef TRIPOD_HIP_DETAIL_HOST_ROUNDED_MATH_H_
#define TRIPOD_HIP_DETAIL_HOST_ROUNDED_MATH_H_

#include <hip/detail/math_names.h>

#ifdef __cplusplus
extern "C" {
#endif

#define __TRIPOD_DECLARE(T, name, parameters, arguments) T cr_##name parameters;
__TRIPOD_ROUNDED_MATH(__TRIPOD_DECLARE, float, f)
#undef __TRIPOD_DECLARE

#ifdef __cplusplus
}
#endif

#endif  // TRIPOD_HIP_DETAIL_HOST_ROUNDED_MATH_H_
