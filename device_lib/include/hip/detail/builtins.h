// The abstract functions that a portable image calls and each target supplies.
// Stored images name them, so none may be removed or change its meaning.

#ifndef TRIPOD_HIP_DETAIL_BUILTINS_H_
#define TRIPOD_HIP_DETAIL_BUILTINS_H_

#include <hip/detail/attributes.h>

extern "C" {

// `dimension` is the constant 0, 1 or 2.
__device__ __attribute__((const)) unsigned __tripod_thread_id(int dimension);
__device__ __attribute__((const)) unsigned __tripod_block_id(int dimension);
__device__ __attribute__((const)) unsigned __tripod_block_size(int dimension);
__device__ __attribute__((const)) unsigned __tripod_grid_size(int dimension);
__device__ __attribute__((const)) unsigned __tripod_lane_id();

// Waits for the block's threads that have not returned, and orders memory among them.
__device__ void __tripod_barrier();

// These two act among the lanes that reach them together.
__device__ unsigned long long __tripod_ballot(bool predicate);
__device__ unsigned __tripod_shuffle(unsigned value, unsigned source_lane);

__device__ __attribute__((noreturn)) void __tripod_assert_fail(const char* condition,
                                                               const char* file, unsigned line,
                                                               const char* function);
}

// Becomes a constant when the image is lowered.
extern __device__ const int warpSize __asm__("__tripod_warp_size");

#endif  // TRIPOD_HIP_DETAIL_BUILTINS_H_
