// Relaxed atomics at device scope. Each returns what the cell held before.

#ifndef TRIPOD_HIP_DETAIL_ATOMICS_H_
#define TRIPOD_HIP_DETAIL_ATOMICS_H_

#include <hip/detail/attributes.h>

#define __TRIPOD_ATOMIC(name, builtin, T)                                    \
  __TRIPOD_DEVICE T name(T* cell, T value) {                                 \
    return builtin(cell, value, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT); \
  }

#define __TRIPOD_ARITHMETIC_ATOMICS(T)                                                \
  __TRIPOD_ATOMIC(atomicAdd, __hip_atomic_fetch_add, T)                               \
  __TRIPOD_ATOMIC(atomicExch, __hip_atomic_exchange, T)                               \
  __TRIPOD_DEVICE T atomicSub(T* cell, T value) { return atomicAdd(cell, -value); }   \
  __TRIPOD_DEVICE T atomicCAS(T* cell, T expected, T value) {                         \
    __hip_atomic_compare_exchange_strong(cell, &expected, value, __ATOMIC_RELAXED,    \
                                         __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT); \
    return expected;                                                                  \
  }

#define __TRIPOD_INTEGER_ATOMICS(T)                     \
  __TRIPOD_ARITHMETIC_ATOMICS(T)                        \
  __TRIPOD_ATOMIC(atomicMin, __hip_atomic_fetch_min, T) \
  __TRIPOD_ATOMIC(atomicMax, __hip_atomic_fetch_max, T) \
  __TRIPOD_ATOMIC(atomicAnd, __hip_atomic_fetch_and, T) \
  __TRIPOD_ATOMIC(atomicOr, __hip_atomic_fetch_or, T)   \
  __TRIPOD_ATOMIC(atomicXor, __hip_atomic_fetch_xor, T)

__TRIPOD_INTEGER_ATOMICS(int)
__TRIPOD_INTEGER_ATOMICS(unsigned)
__TRIPOD_INTEGER_ATOMICS(unsigned long)
__TRIPOD_INTEGER_ATOMICS(unsigned long long)
__TRIPOD_ARITHMETIC_ATOMICS(float)
__TRIPOD_ARITHMETIC_ATOMICS(double)

#undef __TRIPOD_INTEGER_ATOMICS
#undef __TRIPOD_ARITHMETIC_ATOMICS
#undef __TRIPOD_ATOMIC

#endif  // TRIPOD_HIP_DETAIL_ATOMICS_H_
