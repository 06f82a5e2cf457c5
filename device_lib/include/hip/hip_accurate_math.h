// The accurate tier of device math by name, in host and device code: tripod_expf, tripod_exp and
// their kin. They give the bits that expf and exp do in a kernel by default, whatever the options
// of the source that calls them. The host's are in libamdhip64. This also declares cr_expf's kin.

#ifndef TRIPOD_HIP_HIP_ACCURATE_MATH_H_
#define TRIPOD_HIP_HIP_ACCURATE_MATH_H_

#include <hip/detail/attributes.h>
#include <hip/detail/math_names.h>

#ifdef __HIP__
// The compiler takes "accurate_" out of these names once it has given other calls their tiers.
#define __TRIPOD_DEFINE(T, name, parameters, arguments)        \
  extern "C" __device__ T __tripod_accurate_##name parameters; \
  __TRIPOD_DEVICE T tripod_##name parameters { return __tripod_accurate_##name arguments; }
__TRIPOD_INEXACT_MATH(__TRIPOD_DEFINE, float, f)
__TRIPOD_INEXACT_MATH(__TRIPOD_DEFINE, double, )
#undef __TRIPOD_DEFINE
#endif

#ifndef __HIPCC_RTC__
#include <hip/detail/host_rounded_math.h>

#ifdef __cplusplus
extern "C" {
#endif

#define __TRIPOD_DECLARE(T, name, parameters, arguments) T tripod_##name parameters;
__TRIPOD_INEXACT_MATH(__TRIPOD_DECLARE, float, f)
__TRIPOD_INEXACT_MATH(__TRIPOD_DECLARE, double, )
#undef __TRIPOD_DECLARE

#ifdef __cplusplus
}
#endif
#endif  // __HIPCC_RTC__

#endif  // TRIPOD_HIP_HIP_ACCURATE_MATH_H_
