// hipblasSetVector and its kin.

#include "hipblas/handle.h"
#include "hipblas/routines.h"

namespace tripod::blas {

hipblasStatus_t CopyMatrix(int rows, int columns, int element_bytes, const void* from,
                           int from_step, void* to, int to_step,
                           std::optional<hipStream_t> stream) {
  if (rows == 0 || columns == 0) return HIPBLAS_STATUS_SUCCESS;
  if (rows < 0 || columns < 0 || element_bytes <= 0 || from_step < rows || to_step < rows ||
      !from || !to)
    return HIPBLAS_STATUS_INVALID_VALUE;
  const size_t size = element_bytes;
  return Translate(stream ? hipMemcpy2DAsync(to, to_step * size, from, from_step * size,
                                             rows * size, columns, hipMemcpyDefault, *stream)
                          : hipMemcpy2D(to, to_step * size, from, from_step * size, rows * size,
                                        columns, hipMemcpyDefault));
}

hipblasStatus_t CopyVector(int n, int element_bytes, const void* from, int from_step, void* to,
                           int to_step, std::optional<hipStream_t> stream) {
  if (from_step == 1 && to_step == 1)
    return CopyMatrix(n, 1, element_bytes, from, n, to, n, stream);
  return CopyMatrix(1, n, element_bytes, from, from_step, to, to_step, stream);
}

}  // namespace tripod::blas
