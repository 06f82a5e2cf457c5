// A header of AMD's that libraries include by name.

#ifndef TRIPOD_HIP_AMD_DETAIL_AMD_HIP_FP16_H_
#define TRIPOD_HIP_AMD_DETAIL_AMD_HIP_FP16_H_

#include <hip/hip_fp16.h>

#endif  // TRIPOD_HIP_AMD_DETAIL_AMD_HIP_FP16_H_
