// dim3, the size of a grid or a block.

#ifndef TRIPOD_HIP_DETAIL_TYPES_DIM3_H_
#define TRIPOD_HIP_DETAIL_TYPES_DIM3_H_

#include <hip/detail/attributes.h>
#include <hip/hip_common.h>

#ifdef __HIP_PLATFORM_NVIDIA__
#include <vector_types.h>
#else
typedef struct dim3 {
  unsigned x, y, z;
#ifdef __cplusplus
  constexpr __host__ __device__ dim3(unsigned nx = 1, unsigned ny = 1, unsigned nz = 1)
      : x(nx), y(ny), z(nz) {}
#endif
} dim3;
#endif

#endif  // TRIPOD_HIP_DETAIL_TYPES_DIM3_H_
