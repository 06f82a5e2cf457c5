// A header of AMD's that libraries include by name.

#ifndef TRIPOD_HIP_AMD_DETAIL_AMD_HIP_FP6_H_
#define TRIPOD_HIP_AMD_DETAIL_AMD_HIP_FP6_H_

#include <hip/hip_fp6.h>

#endif  // TRIPOD_HIP_AMD_DETAIL_AMD_HIP_FP6_H_
