// Lends memory of the device, in the stream's order.

#ifndef TRIPOD_HIPBLAS_SCRATCH_H_
#define TRIPOD_HIPBLAS_SCRATCH_H_

#include <cstddef>
#include <functional>

#include "hipblas/handle.h"
#include "hipblas/matrix.h"

namespace tripod::blas {

// It comes from the program's workspace if that has room.
hipError_t WithScratch(const Handle& handle, size_t bytes,
                       const std::function<hipError_t(void*)>& use);

// A dense matrix for each item.
hipError_t WithMatrix(const Batch& batch, hipDataType type, int64_t rows, int64_t columns,
                      const std::function<hipError_t(const Matrix&)>& use);

}  // namespace tripod::blas

#endif  // TRIPOD_HIPBLAS_SCRATCH_H_
