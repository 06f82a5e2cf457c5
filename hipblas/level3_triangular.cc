// Level 3 for triangular matrices: trmm, trsm and trtri.

#include "hipblas/checks.h"
#include "hipblas/kernels/kernels.h"
#include "hipblas/scratch.h"
#include "hipblas/triangular.h"

namespace tripod::blas {
namespace {

// From the right, A acts on C as its transpose does on C's from the left.
hipblasStatus_t Apply(const Call& call, decltype(Solve) operation, const void* given_alpha,
                      const Operand& a, const Operand& b, const Operand& c) {
  const Scalar alpha = ScalarOf(call, given_alpha);
  const bool is_left = call.side == HIPBLAS_SIDE_LEFT;
  const int64_t order = is_left ? call.m : call.n;
  const bool is_in_place = b.start == c.start && b.table == c.table;
  return Perform(
      call,
      {.is_valid = a.increment >= order && b.increment >= call.m && c.increment >= call.m &&
                   (!is_in_place || b.is_null() || b.increment == c.increment),
       .lacks_pointer = Lacks(alpha, a, b) || c.is_null()},
      [&](const Batch& batch) {
        const Matrix triangle = Matrix::Triangular(call, a, order);
        const Matrix result = Matrix::Of(c, call.element);
        if (!alpha.Is(0)) {
          if (!is_in_place)
            TRIPOD_TRY(Assign(batch, call.m, call.n, Matrix::Of(b, call.element), result));
          TRIPOD_TRY(is_left ? operation(batch, order, call.n, triangle, result)
                             : operation(batch, order, call.m, triangle.Transposed(),
                                         result.Transposed()));
        }
        // This comes last so that a zero which only the device knows of also gives zeros.
        return alpha.Is(1) ? hipSuccess
                           : Add(batch, call.m, call.n, alpha, result, kZero, result, result);
      });
}

}  // namespace

hipblasStatus_t Trmm(const Call& call, const void* alpha, Operand a, Operand b, Operand c) {
  return Apply(call, MultiplyInPlace, alpha, a, b, c);
}

hipblasStatus_t Trsm(const Call& call, const void* alpha, Operand a, Operand b) {
  return Apply(call, Solve, alpha, a, b, b);
}

hipblasStatus_t Trtri(const Call& call, Operand a, Operand inverse) {
  return Perform(
      call,
      {.is_valid = a.increment >= call.n && inverse.increment >= call.n,
       .lacks_pointer = a.is_null() || inverse.is_null()},
      [&](const Batch& batch) {
        return WithMatrix(batch, call.element, call.n, call.n, [&](const Matrix& square) {
          TRIPOD_TRY(Assign(batch, call.n, call.n, Matrix::Identity(call.element), square));
          TRIPOD_TRY(Solve(batch, call.n, call.n, Matrix::Triangular(call, a, call.n), square));
          return Assign(batch, call.n, call.n, square, Matrix::Triangle(call, inverse, call.n));
        });
      });
}

}  // namespace tripod::blas
