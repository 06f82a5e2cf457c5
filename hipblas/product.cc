// Chooses who computes a product.

#include "hipblas/product.h"

#include "hipblas/kernels/kernels.h"
#include "hipblas/native/library.h"
#include "support/environment.h"

namespace tripod::blas {
namespace {

bool IsPedantic(const Handle& handle, const Product& product) {
  static const bool kAlways = IsSwitchedOn("TRIPOD_BLAS_PEDANTIC");
  const auto compute = product.compute;
  return kAlways || handle.math_mode == HIPBLAS_PEDANTIC_MATH ||
         compute == HIPBLAS_COMPUTE_16F_PEDANTIC || compute == HIPBLAS_COMPUTE_32F_PEDANTIC ||
         compute == HIPBLAS_COMPUTE_64F_PEDANTIC || compute == HIPBLAS_COMPUTE_32I_PEDANTIC;
}

}  // namespace

hipError_t Multiply(const Batch& batch, Product product) {
  if (product.alpha.Is(0) || product.k == 0) {
    if (product.beta.Is(1)) return hipSuccess;
    product.k = 0;
    product.alpha = kZero;
  }
  if (product.n != 1 && (product.c.is_transposed || (product.m == 1 && !product.is_narrow())))
    product = product.Transposed();
  if (product.k != 0 && product.a.is_dense() && !IsPedantic(batch.handle, product)) {
    if (const std::optional<hipError_t> done = MultiplyNatively(batch, product)) return *done;
  }
  return product.n == 1 && !product.is_narrow() ? MultiplyVector(batch, product)
                                                : MultiplyMatrices(batch, product);
}

}  // namespace tripod::blas
