// What hiprtc puts before every source. It needs no header of the system's, and leaves most names
// of <stdint.h> and of namespace std free, since programs define those for themselves.

#ifndef TRIPOD_HIP_DETAIL_RTC_RUNTIME_H_
#define TRIPOD_HIP_DETAIL_RTC_RUNTIME_H_

#define __HIPCC_RTC__ 1

#if __HIP_NO_STD_DEFS__ || __HIPRTC_PTRDIFF_T_IS_LONG_LONG__
#define _PTRDIFF_T  // Keeps <stddef.h> from defining it.
#else
typedef __PTRDIFF_TYPE__ ptrdiff_t;
#endif
#if !__HIP_NO_STD_DEFS__
#if __HIPRTC_PTRDIFF_T_IS_LONG_LONG__
typedef long long ptrdiff_t;
#endif
typedef long clock_t;
// HIP 6 had these. Programs that define them again all agree on them.
typedef int int32_t;
typedef unsigned uint32_t;
namespace std {
using ::clock_t;
using ::ptrdiff_t;
}  // namespace std
#endif

// clang-format off
#include <hip/hip_runtime.h>
#include <hip/detail/rtc/library.h>
// clang-format on
#include <hip/hip_bfloat16.h>
#include <hip/hip_complex.h>
#include <hip/hip_cooperative_groups.h>
#include <hip/hip_fp16.h>
#include <hip/hip_math_constants.h>

#endif  // TRIPOD_HIP_DETAIL_RTC_RUNTIME_H_
