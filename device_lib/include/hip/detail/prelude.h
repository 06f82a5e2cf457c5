// What hipcc puts before every HIP source: the keywords, and the C library's device side.
// The device overloads come before the C++ headers, whose using-declarations carry them into std.

#ifndef TRIPOD_HIP_DETAIL_PRELUDE_H_
#define TRIPOD_HIP_DETAIL_PRELUDE_H_

// Clang sets these when it is given no processor, but every device has textures.
#undef __HIP_NO_IMAGE_SUPPORT
#undef __HIP_NO_IMAGE_SUPPORT__

#include <hip/detail/attributes.h>
#include <hip/hip_common.h>

#include <hip/detail/amd_builtins.h>
#include <hip/detail/complex_builtins.h>
#include <hip/detail/libc.h>
#include <hip/detail/machine.h>
#include <hip/detail/math.h>
#include <hip/detail/math_intrinsics.h>
#include <hip/detail/min_max.h>
#include <hip/detail/ocml.h>
#include <hip/detail/rounded_math.h>

#ifndef __HIPCC_RTC__
#include <math.h>
#include <stdlib.h>
#include <algorithm>
#include <new>

#include <hip/detail/host_rounded_math.h>
#include <hip/detail/std_math.h>

// AMD's compiler brings this along, and with it the streams. rocThrust's tests count on that.
#include <complex>
#endif

#endif  // TRIPOD_HIP_DETAIL_PRELUDE_H_
