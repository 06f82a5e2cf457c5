// What a hipblasHandle_t points to.

#ifndef TRIPOD_HIPBLAS_HANDLE_H_
#define TRIPOD_HIPBLAS_HANDLE_H_

#include <hipblas/hipblas.h>

#include <cstddef>

namespace tripod::blas {

struct Handle {
  static constexpr size_t kResultBytes = 4096;

  [[nodiscard]] bool scalars_on_host() const { return pointer_mode == HIPBLAS_POINTER_MODE_HOST; }

  hipStream_t stream = nullptr;
  hipblasPointerMode_t pointer_mode = HIPBLAS_POINTER_MODE_HOST;
  // Level 1 has no use for these two.
  hipblasAtomicsMode_t atomics_mode = HIPBLAS_ATOMICS_NOT_ALLOWED;
  hipblasMath_t math_mode = HIPBLAS_DEFAULT_MATH;

  // Of the device that was current at its creation.
  bool is_cpu = false;
  unsigned warp_size = 0;
  void* results = nullptr;  // Pinned, for those on their way to the host.
  hipMemPool_t scratch = nullptr;
};

hipblasStatus_t Translate(hipError_t error);

}  // namespace tripod::blas

#endif  // TRIPOD_HIPBLAS_HANDLE_H_
