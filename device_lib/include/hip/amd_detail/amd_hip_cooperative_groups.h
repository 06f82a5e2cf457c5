// A header of AMD's that libraries include by name.

#ifndef TRIPOD_HIP_AMD_DETAIL_AMD_HIP_COOPERATIVE_GROUPS_H_
#define TRIPOD_HIP_AMD_DETAIL_AMD_HIP_COOPERATIVE_GROUPS_H_

#include <hip/hip_cooperative_groups.h>

#endif  // TRIPOD_HIP_AMD_DETAIL_AMD_HIP_COOPERATIVE_GROUPS_H_
