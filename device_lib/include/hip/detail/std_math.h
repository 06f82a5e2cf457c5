// std::sinf and its like, which libstdc++ lacks before version 14.

#ifndef TRIPOD_DEVICE_LIB_INCLUDE_HIP_DETAIL_STD_MATH_H_
#define TRIPOD_DEVICE_LIB_INCLUDE_HIP_DETAIL_STD_MATH_H_

#include <hip/detail/math.h>

#include <math.h>

namespace std {
// clang-format off
using ::acosf; using ::acoshf; using ::asinf; using ::asinhf; using ::atan2f; using ::atanf;
using ::atanhf; using ::cbrtf; using ::ceilf; using ::copysignf; using ::cosf; using ::coshf;
using ::erfcf; using ::erff; using ::exp2f; using ::expf; using ::expm1f; using ::fabsf;
using ::fdimf; using ::floorf; using ::fmaf; using ::fmaxf; using ::fminf; using ::fmodf;
using ::frexpf; using ::hypotf; using ::ilogbf; using ::ldexpf; using ::lgammaf; using ::llrintf;
using ::llroundf; using ::log10f; using ::log1pf; using ::log2f; using ::logbf; using ::logf;
using ::lrintf; using ::lroundf; using ::modff; using ::nearbyintf; using ::nextafterf;
using ::powf; using ::remainderf; using ::remquof; using ::rintf; using ::roundf;
using ::scalblnf; using ::scalbnf; using ::sinf; using ::sinhf; using ::sqrtf; using ::tanf;
using ::tanhf; using ::tgammaf; using ::truncf;
// clang-format on
}  // namespace std

#endif  // TRIPOD_DEVICE_LIB_INCLUDE_HIP_DETAIL_STD_MATH_H_
