// A header of AMD's that libraries include by name.

#ifndef TRIPOD_HIP_AMD_DETAIL_AMD_HIP_FP8_H_
#define TRIPOD_HIP_AMD_DETAIL_AMD_HIP_FP8_H_

#include <hip/hip_fp8.h>

#endif  // TRIPOD_HIP_AMD_DETAIL_AMD_HIP_FP8_H_
