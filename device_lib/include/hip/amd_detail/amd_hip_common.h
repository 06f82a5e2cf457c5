// A header of AMD's that libraries include by name.

#ifndef TRIPOD_HIP_AMD_DETAIL_AMD_HIP_COMMON_H_
#define TRIPOD_HIP_AMD_DETAIL_AMD_HIP_COMMON_H_

#include <hip/hip_common.h>

#endif  // TRIPOD_HIP_AMD_DETAIL_AMD_HIP_COMMON_H_
