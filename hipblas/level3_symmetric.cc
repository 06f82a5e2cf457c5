// Level 3 for symmetric and Hermitian matrices: symm, and the updates of rank k and 2k.

#include "hipblas/checks.h"
#include "hipblas/kernels/kernels.h"
#include "hipblas/product.h"
#include "hipblas/scratch.h"

namespace tripod::blas {
namespace {

// A is written out in full, a panel of columns at a time.
hipError_t MultiplyByPanels(const Batch& batch, const Product& product) {
  constexpr int64_t kWidestPanel = 1024;
  if (product.alpha.Is(0))
    return Add(batch, product.m, product.n, kZero, product.c, product.beta, product.c, product.c);
  const int64_t width = std::min(product.k, kWidestPanel);
  return WithMatrix(batch, product.a.type, product.m, width, [&](const Matrix& panel) {
    for (int64_t first = 0; first < product.k; first += width) {
      const int64_t k = std::min(width, product.k - first);
      TRIPOD_TRY(Assign(batch, product.m, k, product.a.From(0, first), panel));
      TRIPOD_TRY(
          Multiply(batch, {product.m, product.n, k, product.alpha, panel, product.b.From(first, 0),
                           first == 0 ? product.beta : kOne, product.c}));
    }
    return hipSuccess;
  });
}

// C = alpha A B' + beta C, and with `both_ways` the mirror image of the first term too, on C's
// triangle.
struct RankUpdate {
  // Puts the rows from i and the columns from j of the result into `target`.
  [[nodiscard]] hipError_t Block(int64_t i, int64_t j, int64_t m, int64_t n, const Scalar& kept,
                                 const Matrix& target) const {
    TRIPOD_TRY(Multiply(
        batch, {m, n, k, alpha, a.From(i, 0), b.From(j, 0).Transposed(conjugates), kept, target}));
    if (!both_ways) return hipSuccess;
    return Multiply(batch, {m, n, k, conjugates ? alpha.Conjugated() : alpha, b.From(i, 0),
                            a.From(j, 0).Transposed(conjugates), kOne, target});
  }

  // A block on the diagonal is computed whole, in `square`, which has room for the order `leaf`.
  [[nodiscard]] hipError_t Triangle(int64_t first, int64_t n, int64_t leaf,
                                    const Matrix& square) const {
    if (n <= leaf) {
      TRIPOD_TRY(Block(first, first, n, n, kZero, square));
      return Add(batch, n, n, kOne, square, beta, c.From(first, first), c.From(first, first));
    }
    const int64_t half = RoundUp(n / 2, leaf);
    const int64_t middle = first + half;
    TRIPOD_TRY(Triangle(first, half, leaf, square));
    TRIPOD_TRY(Triangle(middle, n - half, leaf, square));
    return c.above == 0
               ? Block(middle, first, n - half, half, beta, c.From(middle, first).AsGeneral())
               : Block(first, middle, half, n - half, beta, c.From(first, middle).AsGeneral());
  }

  const Batch& batch;
  int64_t k;
  Scalar alpha;
  Matrix a;
  Matrix b;
  Scalar beta;
  Matrix c;
  bool conjugates;
  bool both_ways;
};

hipblasStatus_t UpdateRank(const Call& call, const Scalar& given_alpha, const Operand& a,
                           const Operand& b, const void* given_beta, const Operand& c,
                           bool both_ways) {
  // An eighth of the order wastes an eighth of the work.
  constexpr int64_t kLeastLeaf = 128;
  constexpr int64_t kLeaves = 8;
  const Scalar alpha = call.k == 0 ? kZero : given_alpha;
  const Scalar beta = RealScalarOf(call, given_beta);
  const bool is_complex = RealOf(call.element) != call.element;
  const bool is_meaningless =
      is_complex && call.trans_a == (call.conjugates ? HIPBLAS_OP_T : HIPBLAS_OP_C);
  return Perform(call,
                 {.is_valid = !is_meaningless && Fits(a, call.trans_a, call.n, call.k) &&
                              Fits(b, call.trans_a, call.n, call.k) && c.increment >= call.n,
                  .is_empty = alpha.Is(0) && beta.Is(1),
                  .lacks_pointer = Lacks(alpha, a, b) || beta.is_missing || c.is_null()},
                 [&](const Batch& batch) {
                   const RankUpdate update = {batch,
                                              call.k,
                                              alpha,
                                              Matrix::Of(a, call.element).Under(call.trans_a),
                                              Matrix::Of(b, call.element).Under(call.trans_a),
                                              beta,
                                              Matrix::Symmetric(call, c, call.n),
                                              call.conjugates,
                                              both_ways};
                   const int64_t leaf =
                       std::min(call.n, RoundUp(DivideUp(call.n, kLeaves), kLeastLeaf));
                   return WithMatrix(batch, call.element, leaf, leaf, [&](const Matrix& square) {
                     return update.Triangle(0, call.n, leaf, square);
                   });
                 });
}

}  // namespace

hipblasStatus_t Symm(const Call& call, const void* given_alpha, Operand a, Operand b,
                     const void* given_beta, Operand c) {
  const Scalar alpha = ScalarOf(call, given_alpha);
  const Scalar beta = ScalarOf(call, given_beta);
  const bool is_left = call.side == HIPBLAS_SIDE_LEFT;
  const int64_t order = is_left ? call.m : call.n;
  return Perform(
      call,
      {.is_valid = a.increment >= order && b.increment >= call.m && c.increment >= call.m,
       .is_empty = alpha.Is(0) && beta.Is(1),
       .lacks_pointer = Lacks(alpha, a, b) || beta.is_missing || c.is_null()},
      [&](const Batch& batch) {
        Product product = {call.m,
                           call.n,
                           order,
                           alpha,
                           Matrix::Symmetric(call, a, order),
                           Matrix::Of(b, call.element),
                           beta,
                           Matrix::Of(c, call.element)};
        if (!is_left) std::swap(product.a, product.b);
        return MultiplyByPanels(batch, is_left ? product : product.Transposed());
      });
}

hipblasStatus_t Syrk(const Call& call, const void* alpha, Operand a, const void* beta, Operand c) {
  return UpdateRank(call, RealScalarOf(call, alpha), a, a, beta, c, /*both_ways=*/false);
}

hipblasStatus_t Syrkx(const Call& call, const void* alpha, Operand a, Operand b, const void* beta,
                      Operand c) {
  return UpdateRank(call, ScalarOf(call, alpha), a, b, beta, c, /*both_ways=*/false);
}

hipblasStatus_t Syr2k(const Call& call, const void* alpha, Operand a, Operand b, const void* beta,
                      Operand c) {
  return UpdateRank(call, ScalarOf(call, alpha), a, b, beta, c, /*both_ways=*/true);
}

}  // namespace tripod::blas
