// HIP's maskless votes and shuffles on CUDA. They act among the lanes that happen to be converged.

#ifndef TRIPOD_HIP_NVIDIA_DETAIL_WARP_H_
#define TRIPOD_HIP_NVIDIA_DETAIL_WARP_H_

#ifdef __CUDACC__

static __device__ __forceinline__ unsigned __lane_id() {
  unsigned lane;
  asm("mov.u32 %0, %%laneid;" : "=r"(lane));
  return lane;
}

// It declares maskless shuffles, which the macros would garble if it came later.
#include <cuda_fp16.h>

static __device__ __forceinline__ int __tripod_any(int holds) {
  return __any_sync(__activemask(), holds);
}

// libcu++ has a class of this name, which renaming leaves whole.
#define __any __tripod_any
#define __all(...) __all_sync(__activemask(), __VA_ARGS__)
#define __ballot(...) __ballot_sync(__activemask(), __VA_ARGS__)
#define __match_any(...) __match_any_sync(__activemask(), __VA_ARGS__)
#define __match_all(...) __match_all_sync(__activemask(), __VA_ARGS__)
#define __shfl(...) __shfl_sync(__activemask(), __VA_ARGS__)
#define __shfl_up(...) __shfl_up_sync(__activemask(), __VA_ARGS__)
#define __shfl_down(...) __shfl_down_sync(__activemask(), __VA_ARGS__)
#define __shfl_xor(...) __shfl_xor_sync(__activemask(), __VA_ARGS__)

#endif  // __CUDACC__

#endif  // TRIPOD_HIP_NVIDIA_DETAIL_WARP_H_
