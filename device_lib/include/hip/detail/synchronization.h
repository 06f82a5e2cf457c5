// The block barrier and the memory fences.

#ifndef TRIPOD_HIP_DETAIL_SYNCHRONIZATION_H_
#define TRIPOD_HIP_DETAIL_SYNCHRONIZATION_H_

#include <hip/detail/builtins.h>

__TRIPOD_DEVICE void __syncthreads() { __tripod_barrier(); }
__TRIPOD_DEVICE int __syncthreads_count(int predicate) {
  return __tripod_counting_barrier(predicate);
}
__TRIPOD_DEVICE int __syncthreads_and(int predicate) {
  return __syncthreads_count(!predicate) == 0;
}
__TRIPOD_DEVICE int __syncthreads_or(int predicate) { return __syncthreads_count(predicate) != 0; }

__TRIPOD_DEVICE void __threadfence_block() {
  __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, "workgroup");
}
__TRIPOD_DEVICE void __threadfence() { __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, "agent"); }
__TRIPOD_DEVICE void __threadfence_system() { __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, ""); }

#endif  // TRIPOD_HIP_DETAIL_SYNCHRONIZATION_H_
