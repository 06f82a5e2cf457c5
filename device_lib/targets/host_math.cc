// The math library's entry points for host code. Each has a form for processors with FMA.

#include "device_lib/math/accurate.h"

#define TRIPOD_ENTRY extern "C" [[gnu::target_clones("arch=x86-64-v3", "default")]]
#define TRIPOD_ACCURATE(T, name, parameters, arguments) \
  TRIPOD_ENTRY T tripod_##name parameters { return __tripod_##name arguments; }
#define TRIPOD_ROUNDED(T, name, parameters, arguments) \
  extern "C" T __tripod_rounded_##name parameters;     \
  TRIPOD_ENTRY T cr_##name parameters { return __tripod_rounded_##name arguments; }

__TRIPOD_INEXACT_MATH(TRIPOD_ACCURATE, float, f)
__TRIPOD_INEXACT_MATH(TRIPOD_ACCURATE, double, )
__TRIPOD_ROUNDED_MATH(TRIPOD_ROUNDED, float, f)
