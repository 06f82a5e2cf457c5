// Cooperative groups: the grid, the block, and parts of a warp.

#ifndef TRIPOD_HIP_HIP_COOPERATIVE_GROUPS_H_
#define TRIPOD_HIP_HIP_COOPERATIVE_GROUPS_H_

#include <hip/hip_runtime.h>

#ifdef __HIP_PLATFORM_NVIDIA__
#include <cooperative_groups.h>
#elif defined(__HIP__)

#include <hip/detail/groups.h>
#include <hip/detail/warp_groups.h>

#endif

#endif  // TRIPOD_HIP_HIP_COOPERATIVE_GROUPS_H_
