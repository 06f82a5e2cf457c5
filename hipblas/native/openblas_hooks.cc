// Fits the shipped OpenBLAS to the runtime's workers, which each call it on a piece. The linker
// sends its calls of the wrapped functions here.

#include "hipblas/native/openblas_hooks.h"

#include <utility>

namespace {

thread_local bool keeps_buffer = false;
thread_local void* spare_buffer = nullptr;

}  // namespace

extern "C" {

void* __real_blas_memory_alloc(int place);
void __real_blas_memory_free(void* buffer);

// It starts no threads, whatever OPENBLAS_NUM_THREADS says.
int __wrap_openblas_num_threads_env() { return 1; }

void* __wrap_blas_memory_alloc(int place) {
  return spare_buffer ? std::exchange(spare_buffer, nullptr) : __real_blas_memory_alloc(place);
}

void __wrap_blas_memory_free(void* buffer) {
  if (keeps_buffer) std::swap(buffer, spare_buffer);
  if (buffer) __real_blas_memory_free(buffer);
}

void tripod_keep_buffer(bool keeps) {
  keeps_buffer = keeps;
  if (!keeps && spare_buffer) __real_blas_memory_free(std::exchange(spare_buffer, nullptr));
}

}  // extern "C"
