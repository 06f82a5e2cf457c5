// threadIdx, blockIdx, blockDim and gridDim.

#ifndef TRIPOD_HIP_DETAIL_COORDINATES_H_
#define TRIPOD_HIP_DETAIL_COORDINATES_H_

#include <hip/detail/builtins.h>
#include <hip/detail/coordinate_names.h>
#include <hip/detail/types/dim3.h>
#include <hip/detail/vector_types.h>

#define __TRIPOD_COORDINATES(name, builtin)                                \
  struct __tripod_##name {                                                 \
    __TRIPOD_DEVICE unsigned __x() { return builtin(0); }                  \
    __TRIPOD_DEVICE unsigned __y() { return builtin(1); }                  \
    __TRIPOD_DEVICE unsigned __z() { return builtin(2); }                  \
    __declspec(property(get = __x)) unsigned x;                            \
    __declspec(property(get = __y)) unsigned y;                            \
    __declspec(property(get = __z)) unsigned z;                            \
    __device__ operator dim3() const { return dim3(__x(), __y(), __z()); } \
    __device__ operator uint3() const { return {__x(), __y(), __z()}; }    \
  };                                                                       \
  static constexpr __tripod_##name name = {};

__TRIPOD_COORDINATES(threadIdx, __tripod_thread_id)
__TRIPOD_COORDINATES(blockIdx, __tripod_block_id)
__TRIPOD_COORDINATES(blockDim, __tripod_block_size)
__TRIPOD_COORDINATES(gridDim, __tripod_grid_size)

#undef __TRIPOD_COORDINATES

#endif  // TRIPOD_HIP_DETAIL_COORDINATES_H_
