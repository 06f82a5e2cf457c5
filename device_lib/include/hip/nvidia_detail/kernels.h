// The parts of HIP's kernel language that CUDA's lacks, on nvcc.

#ifndef TRIPOD_HIP_NVIDIA_DETAIL_KERNELS_H_
#define TRIPOD_HIP_NVIDIA_DETAIL_KERNELS_H_

#ifdef __CUDACC__

#include <hip/detail/coordinate_names.h>

// Templates, so that a program's own function of the same name is preferred and not a redefinition.
#define __TRIPOD_EXTREME(name, T, Bits, to_bits, from_bits, replaces)         \
  template <typename = void>                                                  \
  __device__ inline T atomic##name(T* cell, T value) {                        \
    for (Bits seen = *(volatile Bits*)cell;;) {                               \
      const T old = from_bits(seen);                                          \
      if (!(value replaces old)) return old;                                  \
      const Bits before = atomicCAS((Bits*)cell, seen, (Bits)to_bits(value)); \
      if (before == seen) return old;                                         \
      seen = before;                                                          \
    }                                                                         \
  }
#define __TRIPOD_SAFE_AND_UNSAFE(name, T)                    \
  template <typename = void>                                 \
  __device__ inline T safeAtomic##name(T* cell, T value) {   \
    return atomic##name(cell, value);                        \
  }                                                          \
  template <typename = void>                                 \
  __device__ inline T unsafeAtomic##name(T* cell, T value) { \
    return atomic##name(cell, value);                        \
  }
#define __TRIPOD_FLOAT_ATOMICS(T, Bits, to_bits, from_bits) \
  __TRIPOD_EXTREME(Min, T, Bits, to_bits, from_bits, <)     \
  __TRIPOD_EXTREME(Max, T, Bits, to_bits, from_bits, >)     \
  __TRIPOD_SAFE_AND_UNSAFE(Min, T)                          \
  __TRIPOD_SAFE_AND_UNSAFE(Max, T)

__TRIPOD_FLOAT_ATOMICS(float, unsigned, __float_as_uint, __uint_as_float)
__TRIPOD_FLOAT_ATOMICS(double, unsigned long long, __double_as_longlong, __longlong_as_double)
__TRIPOD_SAFE_AND_UNSAFE(Add, float)
#if !defined(__CUDA_ARCH__) || __CUDA_ARCH__ >= 600
__TRIPOD_SAFE_AND_UNSAFE(Add, double)
#endif

template <typename = void>
__device__ inline void atomicAddNoRet(float* cell, float value) {
  atomicAdd(cell, value);
}

#undef __TRIPOD_FLOAT_ATOMICS
#undef __TRIPOD_SAFE_AND_UNSAFE
#undef __TRIPOD_EXTREME

#endif  // __CUDACC__

#endif  // TRIPOD_HIP_NVIDIA_DETAIL_KERNELS_H_
