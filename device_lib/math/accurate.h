// The accurate tier's entry points, on which the other tiers fall back.

#ifndef TRIPOD_DEVICE_LIB_MATH_ACCURATE_H_
#define TRIPOD_DEVICE_LIB_MATH_ACCURATE_H_

#include <hip/detail/math_names.h>

#define TRIPOD_DECLARE(T, name, parameters, arguments) \
  extern "C" [[gnu::pure]] T __tripod_##name parameters;
__TRIPOD_INEXACT_MATH(TRIPOD_DECLARE, float, f)
__TRIPOD_INEXACT_MATH(TRIPOD_DECLARE, double, )
#undef TRIPOD_DECLARE

#endif  // TRIPOD_DEVICE_LIB_MATH_ACCURATE_H_
