// C = alpha A B + beta C, which most of levels 2 and 3 come down to.

#ifndef TRIPOD_HIPBLAS_PRODUCT_H_
#define TRIPOD_HIPBLAS_PRODUCT_H_

#include <optional>

#include "hipblas/matrix.h"
#include "hipblas/scalar.h"

namespace tripod::blas {

// A is m by k and B is k by n, and both have one type. B and C are dense, and so is A unless n
// is 1. A and B are not read if alpha is 0, nor is C if beta is.
struct Product {
  [[nodiscard]] Product Transposed() const {
    return {n, m, k, alpha, b.Transposed(), a.Transposed(), beta, c.Transposed(), compute};
  }
  [[nodiscard]] bool is_narrow() const { return WideOf(a.type) != a.type; }

  int64_t m;
  int64_t n;
  int64_t k;
  Scalar alpha;
  Matrix a;
  Matrix b;
  Scalar beta;
  Matrix c;
  std::optional<hipblasComputeType_t> compute = std::nullopt;  // If the program has named one.
};

// By the library that is made for the device, where that is allowed and pays, or else by ours.
hipError_t Multiply(const Batch& batch, Product product);

}  // namespace tripod::blas

#endif  // TRIPOD_HIPBLAS_PRODUCT_H_
