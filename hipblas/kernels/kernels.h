// The portable kernels of levels 2 and 3. The order of their operations follows from the sizes
// alone, so they give the same bits on every device and at every alignment.

#ifndef TRIPOD_HIPBLAS_KERNELS_KERNELS_H_
#define TRIPOD_HIPBLAS_KERNELS_KERNELS_H_

#include "hipblas/product.h"

namespace tripod::blas {

// These write what the target stores of its m by n elements. It may be a source too.

// C = alpha A + beta B. B has C's type, and so has A, unless one is narrow and the other float.
hipError_t Add(const Batch& batch, int64_t m, int64_t n, const Scalar& alpha, const Matrix& a,
               const Scalar& beta, const Matrix& b, const Matrix& c);
inline hipError_t Assign(const Batch& batch, int64_t m, int64_t n, const Matrix& from,
                         const Matrix& to) {
  return Add(batch, m, n, kOne, from, kZero, to, to);
}
// `to` = `factor` times `from`, but only if `condition` is 0.
hipError_t ScaleIfZero(const Batch& batch, int64_t m, int64_t n, const Scalar& condition,
                       const Scalar& factor, const Matrix& from, const Matrix& to);
hipError_t MultiplyEntries(const Batch& batch, int64_t m, int64_t n, const Matrix& a,
                           const Matrix& b, const Matrix& c);
// A += alpha x y', and with `both_ways` its mirror image too.
hipError_t AddOuterProduct(const Batch& batch, int64_t m, int64_t n, const Scalar& alpha,
                           const Matrix& x, const Matrix& y, bool conjugates, bool both_ways,
                           const Matrix& a);

// For a product with one column, and no narrow type.
hipError_t MultiplyVector(const Batch& batch, const Product& product);
hipError_t MultiplyMatrices(const Batch& batch, const Product& product);

// Writes alpha and beta to two cells of `type`.
hipError_t StoreScalars(const Handle& handle, const Scalar& alpha, const Scalar& beta,
                        hipDataType type, void* cells);

inline constexpr int kTriangleOrder = 32;

// x = A^-1 x, for a triangle of any order and storage.
hipError_t SolveVector(const Batch& batch, int64_t n, const Matrix& a, const Matrix& x);
// B = A^-1 B or A B, for an order of at most kTriangleOrder.
hipError_t ApplyTriangle(const Batch& batch, bool solves, int64_t n, int64_t columns,
                         const Matrix& a, const Matrix& b);

// Eliminates within up to kTriangleOrder columns, and swaps whole rows. `pivots` may be null.
hipError_t FactorPanel(const Batch& batch, int64_t n, int64_t first, int64_t width, const Matrix& a,
                       const Operand& pivots, int* info);
hipError_t SwapRows(const Batch& batch, int64_t n, int64_t columns, const Operand& pivots,
                    bool backwards, const Matrix& b);
hipError_t FindZeroPivot(const Batch& batch, int64_t n, const Matrix& a, int* info);

// Q, as the product of the reflections that some columns of a QR factorisation hold.
struct Reflections {
  Matrix a;
  Operand tau;
  int64_t rows;
  int64_t first;
  int64_t end;
};

// Factors those columns, which the reflections before them have already changed.
hipError_t MakeReflections(const Batch& batch, const Reflections& q);
// B = Q B or Q' B.
hipError_t Reflect(const Batch& batch, const Reflections& q, bool is_adjoint, int64_t columns,
                   const Matrix& b);

}  // namespace tripod::blas

#endif  // TRIPOD_HIPBLAS_KERNELS_KERNELS_H_
