// Level 2: matrices and vectors. One routine serves the dense, banded and packed forms.

#include "hipblas/checks.h"
#include "hipblas/kernels/kernels.h"
#include "hipblas/product.h"
#include "hipblas/scratch.h"
#include "hipblas/triangular.h"

namespace tripod::blas {
namespace {

// For the routines that take one triangle.
bool HasRoom(const Call& call, const Operand& a) {
  if (call.storage == Storage::kPacked) return true;
  return call.storage == Storage::kBanded ? a.increment > call.k
                                          : a.increment >= std::max<int64_t>(call.n, 1);
}

Matrix VectorOf(const Call& call, const Operand& x, int64_t n) {
  return Matrix::Column(x, call.element, n);
}

hipblasStatus_t TimesVector(const Call& call, bool has_room, int64_t rows, int64_t columns,
                            const void* given_alpha, const Matrix& a, const Operand& x,
                            const void* given_beta, const Operand& y) {
  const Scalar alpha = ScalarOf(call, given_alpha);
  const Scalar beta = ScalarOf(call, given_beta);
  return Perform(call,
                 {.is_valid = has_room && x.increment != 0 && y.increment != 0,
                  .is_empty = alpha.Is(0) && beta.Is(1),
                  .lacks_pointer = Lacks(alpha, a.operand, x) || beta.is_missing || y.is_null()},
                 [&](const Batch& batch) {
                   return Multiply(batch, {rows, 1, columns, alpha, a, VectorOf(call, x, columns),
                                           beta, VectorOf(call, y, rows)});
                 });
}

Conditions ForTriangular(const Call& call, const Operand& a, const Operand& x) {
  return {.is_valid = HasRoom(call, a) && x.increment != 0,
          .lacks_pointer = a.is_null() || x.is_null()};
}

hipblasStatus_t UpdateRank(const Call& call, bool has_room, int64_t rows, const Scalar& alpha,
                           const Operand& x, const Operand& y, bool both_ways, const Matrix& a) {
  return Perform(call,
                 {.is_valid = has_room && x.increment != 0 && y.increment != 0,
                  .is_empty = alpha.Is(0),
                  .lacks_pointer = Lacks(alpha, x, y, a.operand)},
                 [&](const Batch& batch) {
                   return AddOuterProduct(batch, rows, call.n, alpha, VectorOf(call, x, rows),
                                          VectorOf(call, y, call.n), call.conjugates, both_ways, a);
                 });
}

}  // namespace

hipblasStatus_t Gemv(const Call& call, const void* alpha, Operand a, Operand x, const void* beta,
                     Operand y) {
  const bool is_banded = call.storage == Storage::kBanded;
  const bool is_plain = call.trans_a == HIPBLAS_OP_N;
  const Matrix matrix =
      is_banded ? Matrix::Banded(a, call.element, call.kl, call.ku) : Matrix::Of(a, call.element);
  return TimesVector(
      call, a.increment >= (is_banded ? call.kl + call.ku + 1 : std::max<int64_t>(call.m, 1)),
      is_plain ? call.m : call.n, is_plain ? call.n : call.m, alpha, matrix.Under(call.trans_a), x,
      beta, y);
}

hipblasStatus_t Symv(const Call& call, const void* alpha, Operand a, Operand x, const void* beta,
                     Operand y) {
  return TimesVector(call, HasRoom(call, a), call.n, call.n, alpha,
                     Matrix::Symmetric(call, a, call.n), x, beta, y);
}

hipblasStatus_t Trmv(const Call& call, Operand a, Operand x) {
  return Perform(call, ForTriangular(call, a, x), [&](const Batch& batch) {
    return WithMatrix(batch, call.element, call.n, 1, [&](const Matrix& old) {
      const Matrix vector = VectorOf(call, x, call.n);
      TRIPOD_TRY(Assign(batch, call.n, 1, vector, old));
      return Multiply(batch, {call.n, 1, call.n, kOne, Matrix::Triangular(call, a, call.n), old,
                              kZero, vector});
    });
  });
}

hipblasStatus_t Trsv(const Call& call, Operand a, Operand x) {
  return Perform(call, ForTriangular(call, a, x), [&](const Batch& batch) {
    return Solve(batch, call.n, 1, Matrix::Triangular(call, a, call.n), VectorOf(call, x, call.n));
  });
}

hipblasStatus_t Ger(const Call& call, const void* alpha, Operand x, Operand y, Operand a) {
  return UpdateRank(call, a.increment >= std::max<int64_t>(call.m, 1), call.m,
                    ScalarOf(call, alpha), x, y, /*both_ways=*/false, Matrix::Of(a, call.element));
}

hipblasStatus_t Syr(const Call& call, const void* alpha, Operand x, Operand a) {
  return UpdateRank(call, HasRoom(call, a), call.n, RealScalarOf(call, alpha), x, x,
                    /*both_ways=*/false, Matrix::Symmetric(call, a, call.n));
}

hipblasStatus_t Syr2(const Call& call, const void* alpha, Operand x, Operand y, Operand a) {
  return UpdateRank(call, HasRoom(call, a), call.n, ScalarOf(call, alpha), x, y, /*both_ways=*/true,
                    Matrix::Symmetric(call, a, call.n));
}

}  // namespace tripod::blas
