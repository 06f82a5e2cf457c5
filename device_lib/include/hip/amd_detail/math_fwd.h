// A header of AMD's that libraries include by name.

#ifndef TRIPOD_HIP_AMD_DETAIL_MATH_FWD_H_
#define TRIPOD_HIP_AMD_DETAIL_MATH_FWD_H_

#include <hip/hip_runtime.h>

#endif  // TRIPOD_HIP_AMD_DETAIL_MATH_FWD_H_
