// Halves a triangle until its pieces fit a kernel, so that most of the work is in products.

#include "hipblas/triangular.h"

#include "hipblas/kernels/kernels.h"
#include "hipblas/product.h"

namespace tripod::blas {
namespace {

// The rows of one half involve only each other. Those of the second involve the first too.
struct Halves {
  struct Half {
    int64_t start;
    int64_t size;
  };

  Halves(int64_t n, const Matrix& a)
      : first{0, RoundUp(n / 2, kTriangleOrder)}, second{first.size, n - first.size} {
    if (a.reach_right() > 0) std::swap(first, second);
  }

  // Adds `sign` times what the first half gives to the second.
  [[nodiscard]] hipError_t Carry(const Batch& batch, int64_t columns, const Scalar& sign,
                                 const Matrix& a, const Matrix& b) const {
    return Multiply(batch, {second.size, columns, first.size, sign,
                            a.From(second.start, first.start).AsGeneral(), b.From(first.start, 0),
                            kOne, b.From(second.start, 0)});
  }

  Half first;
  Half second;
};

}  // namespace

hipError_t Solve(const Batch& batch, int64_t n, int64_t columns, const Matrix& a, const Matrix& b) {
  constexpr int64_t kLongestVector = 128;
  const bool is_banded = std::max(a.below, a.above) != Matrix::kAll;
  if (columns == 1 && (is_banded || n <= kLongestVector)) return SolveVector(batch, n, a, b);
  if (n <= kTriangleOrder) return ApplyTriangle(batch, /*solves=*/true, n, columns, a, b);
  const Halves halves(n, a);
  const auto solve = [&](Halves::Half half) {
    return Solve(batch, half.size, columns, a.From(half.start, half.start), b.From(half.start, 0));
  };
  TRIPOD_TRY(solve(halves.first));
  TRIPOD_TRY(halves.Carry(batch, columns, kMinusOne, a, b));
  return solve(halves.second);
}

hipError_t MultiplyInPlace(const Batch& batch, int64_t n, int64_t columns, const Matrix& a,
                           const Matrix& b) {
  if (n <= kTriangleOrder) return ApplyTriangle(batch, /*solves=*/false, n, columns, a, b);
  const Halves halves(n, a);
  const auto multiply = [&](Halves::Half half) {
    return MultiplyInPlace(batch, half.size, columns, a.From(half.start, half.start),
                           b.From(half.start, 0));
  };
  TRIPOD_TRY(multiply(halves.second));
  TRIPOD_TRY(halves.Carry(batch, columns, kOne, a, b));
  return multiply(halves.first);
}

}  // namespace tripod::blas
