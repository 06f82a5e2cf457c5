// A header of AMD's that libraries include by name.

#ifndef TRIPOD_HIP_AMD_DETAIL_AMD_HIP_MATH_CONSTANTS_H_
#define TRIPOD_HIP_AMD_DETAIL_AMD_HIP_MATH_CONSTANTS_H_

#include <hip/hip_math_constants.h>

#endif  // TRIPOD_HIP_AMD_DETAIL_AMD_HIP_MATH_CONSTANTS_H_
