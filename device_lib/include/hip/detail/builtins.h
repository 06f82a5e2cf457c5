// The abstract functions that a portable image calls and each target supplies.
// Stored images name them, so none may be removed or change its meaning.

#ifndef TRIPOD_HIP_DETAIL_BUILTINS_H_
#define TRIPOD_HIP_DETAIL_BUILTINS_H_

#include <hip/detail/attributes.h>
#include <hip/detail/reductions.h>

extern "C" {

// `dimension` is the constant 0, 1 or 2.
__device__ __attribute__((const)) unsigned __tripod_thread_id(int dimension);
__device__ __attribute__((const)) unsigned __tripod_block_id(int dimension);
__device__ __attribute__((const)) unsigned __tripod_block_size(int dimension);
__device__ __attribute__((const)) unsigned __tripod_grid_size(int dimension);
__device__ __attribute__((const)) unsigned __tripod_lane_id();
__device__ unsigned __tripod_unit_id();

// A word for the grid's barrier, whose low 31 bits start as zeros, or null unless the launch is
// cooperative.
__device__ __attribute__((const)) unsigned* __tripod_grid_counter();

// Waits for the block's threads that have not returned, and orders memory among them.
__device__ void __tripod_barrier();
// Also counts those for which `predicate` holds.
__device__ unsigned __tripod_counting_barrier(bool predicate);

// These act among the lanes that reach them together.
__device__ unsigned long long __tripod_ballot(bool predicate);
__device__ unsigned __tripod_shuffle(unsigned value, unsigned source_lane);
__device__ void __tripod_warp_barrier();
// As __shfl and its kin, where `width` is at most the warp's size.
__device__ unsigned __tripod_shuffle_index(unsigned value, unsigned index, unsigned width);
__device__ unsigned __tripod_shuffle_up(unsigned value, unsigned delta, unsigned width);
__device__ unsigned __tripod_shuffle_down(unsigned value, unsigned delta, unsigned width);
__device__ unsigned __tripod_shuffle_xor(unsigned value, unsigned mask, unsigned width);
// Among those of them that are in `lanes`. Unless `wide`, the value has 32 bits.
__device__ unsigned long long __tripod_match_any(unsigned long long lanes, unsigned long long value,
                                                 bool wide);
__device__ bool __tripod_match_all(unsigned long long lanes, unsigned long long value, bool wide);
// Returns false, and does nothing, if the target has no instruction for it.
__device__ bool __tripod_try_reduce(unsigned long long lanes, unsigned* value,
                                    __tripod_reduction operation);

__device__ __attribute__((noreturn)) void __tripod_assert_fail(const char* condition,
                                                               const char* file, unsigned line,
                                                               const char* function);
}

// A constant for a known processor. Otherwise it becomes one when the image is lowered.
#ifdef __TRIPOD_WARP_SIZE
static constexpr int warpSize = __TRIPOD_WARP_SIZE;
#else
extern __device__ const int warpSize __asm__("__tripod_warp_size");
#endif

#endif  // TRIPOD_HIP_DETAIL_BUILTINS_H_
