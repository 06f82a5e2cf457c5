// QR factorisation, and what uses it: geqrf and gels.

#include "hipblas/checks.h"
#include "hipblas/kernels/kernels.h"
#include "hipblas/scratch.h"
#include "hipblas/triangular.h"

namespace tripod::blas {
namespace {

hipError_t FactorQr(const Batch& batch, int64_t m, int64_t n, const Matrix& a, const Operand& tau) {
  constexpr int64_t kPanel = 16;
  for (int64_t first = 0; first < std::min(m, n); first += kPanel) {
    const Reflections panel = {a, tau, m, first, std::min({first + kPanel, m, n})};
    TRIPOD_TRY(MakeReflections(batch, panel));
    TRIPOD_TRY(Reflect(batch, panel, /*is_adjoint=*/true, n - panel.end, a.From(0, panel.end)));
  }
  return hipSuccess;
}

hipError_t Clear(const Batch& batch, int64_t m, int64_t n, const Matrix& a) {
  return m == 0 || n == 0 ? hipSuccess : Add(batch, m, n, kZero, a, kZero, a, a);
}

// Of A and its adjoint, the tall one is Q R. If that is the system's matrix, R X = Q' B gives the
// least residual. If the other is, X = Q R'^-1 B is the shortest solution.
hipError_t SolveLeast(const Batch& batch, const Call& call, const Matrix& a, const Matrix& b,
                      int* singular) {
  const bool is_tall = call.m >= call.n;
  const auto [order, rows] = std::minmax(call.m, call.n);
  const hipblasOperation_t to_tall = is_tall ? HIPBLAS_OP_N : HIPBLAS_OP_C;
  TRIPOD_TRY(hipMemsetAsync(singular, 0, batch.count * sizeof(int), batch.handle.stream));
  if (order == 0 || call.k == 0) return Clear(batch, rows, call.k, b);
  return WithMatrix(batch, a.type, order, 1, [&](const Matrix& tau) {
    const Reflections q = {a.Under(to_tall), tau.operand, rows, 0, order};
    TRIPOD_TRY(FactorQr(batch, rows, order, q.a, q.tau));
    TRIPOD_TRY(FindZeroPivot(batch, order, a, singular));
    Matrix r = q.a;
    (is_tall ? r.below : r.above) = 0;
    if (is_tall == (call.trans_a == HIPBLAS_OP_N)) {
      TRIPOD_TRY(Reflect(batch, q, /*is_adjoint=*/true, call.k, b));
      return Solve(batch, order, call.k, r, b);
    }
    TRIPOD_TRY(Solve(batch, order, call.k, r.Under(HIPBLAS_OP_C), b));
    TRIPOD_TRY(Clear(batch, rows - order, call.k, b.From(order, 0)));
    return Reflect(batch, q, /*is_adjoint=*/false, call.k, b);
  });
}

}  // namespace

hipblasStatus_t Geqrf(const Call& call, Operand a, Operand tau, int* info) {
  const bool is_empty = call.m == 0 || call.n == 0;
  if (!ScreenArguments(call, info,
                       {{call.m < 0, 1},
                        {call.n < 0, 2},
                        {a.is_null() && !is_empty, 3},
                        {a.increment < std::max<int64_t>(call.m, 1), 4},
                        {tau.is_null() && !is_empty, 5, 1},
                        {call.count < 0, 7, 2}}))
    return HIPBLAS_STATUS_INVALID_VALUE;
  return Perform(call, {}, [&](const Batch& batch) {
    return FactorQr(batch, call.m, call.n, Matrix::Of(a, call.element), tau);
  });
}

hipblasStatus_t Gels(const Call& call, Operand a, Operand b, int* info, int* singular) {
  const hipblasOperation_t other =
      RealOf(call.element) == call.element ? HIPBLAS_OP_T : HIPBLAS_OP_C;
  const int64_t rows = std::max(call.m, call.n);
  if (!ScreenArguments(call, info,
                       {{call.trans_a != HIPBLAS_OP_N && call.trans_a != other, 1},
                        {call.m < 0, 2},
                        {call.n < 0, 3},
                        {call.k < 0, 4},
                        {a.is_null() && call.m * call.n != 0, 5},
                        {a.increment < call.m, 6},
                        {b.is_null() && rows * call.k != 0, 7, 1},
                        {b.increment < rows, 8, 1},
                        {!singular && call.count != 0, 10, 2},
                        {call.count < 0, 11, 2}}))
    return HIPBLAS_STATUS_INVALID_VALUE;
  // An empty system has a solution too.
  return Perform({.handle = call.handle, .element = call.element, .count = call.count}, {},
                 [&](const Batch& batch) {
                   return SolveLeast(batch, call, Matrix::Of(a, call.element),
                                     Matrix::Of(b, call.element), singular);
                 });
}

}  // namespace tripod::blas
