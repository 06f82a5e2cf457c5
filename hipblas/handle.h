// What a hipblasHandle_t points to.

#ifndef TRIPOD_HIPBLAS_HANDLE_H_
#define TRIPOD_HIPBLAS_HANDLE_H_

#include <hipblas/hipblas.h>

#include <cstddef>
#include <memory>
#include <mutex>
#include <span>

#include "runtime/hip/private.h"

// Returns from the function if a step fails.
#define TRIPOD_TRY(step)                                                          \
  do {                                                                            \
    if (const hipError_t failure = (step); failure != hipSuccess) return failure; \
  } while (false)

namespace tripod::blas {

class Library;

struct Handle {
  static constexpr size_t kResultBytes = 4096;

  [[nodiscard]] bool scalars_on_host() const { return pointer_mode == HIPBLAS_POINTER_MODE_HOST; }

  hipStream_t stream = nullptr;
  hipblasPointerMode_t pointer_mode = HIPBLAS_POINTER_MODE_HOST;
  // Nothing here uses atomics.
  hipblasAtomicsMode_t atomics_mode = HIPBLAS_ATOMICS_NOT_ALLOWED;
  hipblasMath_t math_mode = HIPBLAS_DEFAULT_MATH;

  // Of the device that was current at its creation.
  TripodDeviceTraits traits = {};
  unsigned warp_size = 0;
  unsigned compute_units = 0;
  void* results = nullptr;  // Pinned, for those on their way to the host.
  hipMemPool_t scratch = nullptr;

  // What a call is not using of the program's workspace.
  mutable std::span<std::byte> workspace;
  // See native/library.h.
  mutable std::once_flag has_sought_library;
  mutable std::shared_ptr<Library> library;
};

// Like problems, which one launch solves together.
struct Batch {
  const Handle& handle;
  int64_t count;
};

hipblasStatus_t Translate(hipError_t error);

}  // namespace tripod::blas

#endif  // TRIPOD_HIPBLAS_HANDLE_H_
