// LU factorisation with partial pivoting, and what uses it: getrf, getrs and getri.

#include "hipblas/checks.h"
#include "hipblas/kernels/kernels.h"
#include "hipblas/product.h"
#include "hipblas/triangular.h"

namespace tripod::blas {
namespace {

Matrix LowerFactor(Matrix a) {
  a.above = 0;
  a.has_unit_diagonal = true;
  return a;
}

Matrix UpperFactor(Matrix a) {
  a.below = 0;
  return a;
}

// Factors `width` columns from `first` on, which the columns before them have already updated.
hipError_t FactorColumns(const Batch& batch, int64_t n, int64_t first, int64_t width,
                         const Matrix& a, const Operand& pivots, int* info) {
  if (width <= kTriangleOrder) return FactorPanel(batch, n, first, width, a, pivots, info);
  const int64_t left = RoundUp(width / 2, kTriangleOrder);
  const int64_t middle = first + left;
  TRIPOD_TRY(FactorColumns(batch, n, first, left, a, pivots, info));
  TRIPOD_TRY(
      Solve(batch, left, width - left, LowerFactor(a).From(first, first), a.From(first, middle)));
  TRIPOD_TRY(Multiply(batch, {n - middle, width - left, left, kMinusOne, a.From(middle, first),
                              a.From(first, middle), kOne, a.From(middle, middle)}));
  return FactorColumns(batch, n, middle, width - left, a, pivots, info);
}

hipError_t SolveFactored(const Batch& batch, hipblasOperation_t operation, int64_t n,
                         int64_t columns, const Matrix& a, const Operand& pivots, const Matrix& b) {
  const bool is_plain = operation == HIPBLAS_OP_N;
  const Matrix lower = LowerFactor(a).Under(operation);
  const Matrix upper = UpperFactor(a).Under(operation);
  if (is_plain) TRIPOD_TRY(SwapRows(batch, n, columns, pivots, /*backwards=*/false, b));
  TRIPOD_TRY(Solve(batch, n, columns, is_plain ? lower : upper, b));
  TRIPOD_TRY(Solve(batch, n, columns, is_plain ? upper : lower, b));
  return is_plain ? hipSuccess : SwapRows(batch, n, columns, pivots, /*backwards=*/true, b);
}

// An empty matrix is not singular, and `info` must say so.
template <typename Function>
hipblasStatus_t PerformWithInfo(Call call, bool is_valid, bool lacks_matrix, int* info,
                                Function function) {
  const bool is_empty = call.n == 0;
  if (is_empty) call.n = 1;
  return Perform(
      call, {.is_valid = is_valid, .lacks_pointer = !info || (!is_empty && lacks_matrix)},
      [&](const Batch& batch) {
        return is_empty ? hipMemsetAsync(info, 0, batch.count * sizeof(int), batch.handle.stream)
                        : function(batch);
      });
}

}  // namespace

hipblasStatus_t Getrf(const Call& call, Operand a, Operand pivots, int* info) {
  return PerformWithInfo(call, a.increment >= call.n, a.is_null(), info, [&](const Batch& batch) {
    return FactorColumns(batch, call.n, 0, call.n, Matrix::Of(a, call.element), pivots, info);
  });
}

hipblasStatus_t Getrs(const Call& call, Operand a, Operand pivots, Operand b, int* info) {
  const int64_t least = std::max<int64_t>(call.n, 1);
  if (!ScreenArguments(call, info,
                       {{call.trans_a < HIPBLAS_OP_N || call.trans_a > HIPBLAS_OP_C, 1},
                        {call.n < 0, 2},
                        {call.k < 0, 3},
                        {a.is_null() && call.n != 0, 4},
                        {a.increment < least, 5},
                        {b.is_null() && call.n * call.k != 0, 7, 2},
                        {b.increment < least, 8, 2},
                        {call.count < 0, 10, 3}}))
    return HIPBLAS_STATUS_INVALID_VALUE;
  return Perform(call, {.is_empty = call.k == 0}, [&](const Batch& batch) {
    return SolveFactored(batch, call.trans_a, call.n, call.k, Matrix::Of(a, call.element), pivots,
                         Matrix::Of(b, call.element));
  });
}

hipblasStatus_t Getri(const Call& call, Operand a, Operand pivots, Operand c, int* info) {
  const bool is_valid =
      a.increment >= call.n && c.increment >= call.n && (a.table != c.table || a.is_null());
  return PerformWithInfo(call, is_valid, a.is_null() || c.is_null(), info, [&](const Batch& batch) {
    const Matrix factors = Matrix::Of(a, call.element);
    const Matrix inverse = Matrix::Of(c, call.element);
    TRIPOD_TRY(FindZeroPivot(batch, call.n, factors, info));
    TRIPOD_TRY(Assign(batch, call.n, call.n, Matrix::Identity(call.element), inverse));
    return SolveFactored(batch, HIPBLAS_OP_N, call.n, call.n, factors, pivots, inverse);
  });
}

}  // namespace tripod::blas
