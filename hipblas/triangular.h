// Solves with a triangular matrix, or multiplies by one, in place.

#ifndef TRIPOD_HIPBLAS_TRIANGULAR_H_
#define TRIPOD_HIPBLAS_TRIANGULAR_H_

#include "hipblas/handle.h"
#include "hipblas/matrix.h"

namespace tripod::blas {

// B = A^-1 B, where A has order n. Both are dense, unless B has one column.
hipError_t Solve(const Batch& batch, int64_t n, int64_t columns, const Matrix& a, const Matrix& b);

// B = A B. Both are dense.
hipError_t MultiplyInPlace(const Batch& batch, int64_t n, int64_t columns, const Matrix& a,
                           const Matrix& b);

}  // namespace tripod::blas

#endif  // TRIPOD_HIPBLAS_TRIANGULAR_H_
