// Puts a product in the terms of a GPU's library.

#include "hipblas/native/gpu_library.h"

#include <climits>

#include "hipblas/kernels/kernels.h"
#include "hipblas/scratch.h"

namespace tripod::blas {
namespace {

// These libraries take no offset into the items of a table, and conjugate only what they transpose.
std::optional<GpuGemm::Argument> AsArgument(const Matrix& matrix, bool has_tables) {
  const Dense dense = matrix.dense();
  const Operand& operand = matrix.operand;
  if ((operand.table != nullptr) != has_tables || (has_tables && dense.offset != 0) ||
      matrix.row_step != 1 || matrix.column_step > INT_MAX ||
      (matrix.is_conjugated && !matrix.is_transposed))
    return {};
  void* pointer =
      has_tables ? static_cast<void*>(const_cast<void**>(operand.table))
                 : static_cast<std::byte*>(operand.start) + (dense.offset * SizeOf(matrix.type));
  const hipblasOperation_t transposition = matrix.is_conjugated ? HIPBLAS_OP_C : HIPBLAS_OP_T;
  return GpuGemm::Argument{pointer, matrix.type,
                           matrix.is_transposed ? transposition : HIPBLAS_OP_N,
                           static_cast<int>(matrix.column_step), operand.stride};
}

// Unless the program has named less, halves are summed as floats.
hipblasComputeType_t ComputeTypeOf(const Product& product) {
  return product.compute.value_or(RealOf(product.a.type) == HIP_R_64F ? HIPBLAS_COMPUTE_64F
                                                                      : HIPBLAS_COMPUTE_32F);
}

}  // namespace

// cuBLAS multiplies by a zero that lies on the device, so NaNs in A or B would reach C. In that
// case the result is computed beforehand, and put back afterwards.
std::optional<hipError_t> GpuLibrary::Multiply(const Batch& batch, const Product& product) {
  if (!product.alpha.address || product.c.type == HIP_R_32I) return Delegate(batch, product);
  const auto scale = [&](const Scalar& factor, const Matrix& from, const Matrix& to) {
    return ScaleIfZero(batch, product.m, product.n, product.alpha, factor, from, to);
  };
  std::optional<hipError_t> done;
  const hipError_t error =
      WithMatrix(batch, product.c.type, product.m, product.n, [&](const Matrix& kept) {
        TRIPOD_TRY(scale(product.beta, product.c, kept));
        done = Delegate(batch, product);
        return done == hipSuccess ? scale(kOne, kept, product.c) : hipSuccess;
      });
  // Without room for that, our kernels take over.
  return done && error != hipSuccess ? error : done;
}

std::optional<hipError_t> GpuLibrary::Delegate(const Batch& batch, const Product& product) {
  const bool has_tables = product.c.operand.table != nullptr;
  const auto a = AsArgument(product.a, has_tables);
  const auto b = AsArgument(product.b, has_tables);
  const auto c = AsArgument(product.c, has_tables);
  if (!a || !b || !c || std::max({product.m, product.n, product.k, batch.count}) > INT_MAX)
    return {};
  const hipblasComputeType_t compute = ComputeTypeOf(product);
  const hipDataType type = compute == HIPBLAS_COMPUTE_16F ? HIP_R_16F : WideOf(c->type);
  GpuGemm gemm = {static_cast<int>(product.m),
                  static_cast<int>(product.n),
                  static_cast<int>(product.k),
                  static_cast<int>(batch.count),
                  has_tables,
                  *a,
                  *b,
                  *c,
                  compute,
                  type,
                  batch.handle.math_mode};
  if (!product.alpha.address && !product.beta.address) {
    ForNumber<Half, int>(type, [&]<typename T>(T) {
      new (gemm.scalars[0]) T(Convert<T>(product.alpha.Get<Wide<T>>()));
      new (gemm.scalars[1]) T(Convert<T>(product.beta.Get<Wide<T>>()));
    });
    return Enqueue(batch.handle, gemm);
  }
  const auto is_ready = [&](const Scalar& scalar) {
    return scalar.address && scalar.type == type && !scalar.is_conjugated;
  };
  const auto enqueue = [&](const void* alpha, const void* beta) {
    gemm.alpha_on_device = alpha;
    gemm.beta_on_device = beta;
    return Enqueue(batch.handle, gemm);
  };
  if (is_ready(product.alpha) && is_ready(product.beta))
    return enqueue(product.alpha.address, product.beta.address);
  std::optional<hipError_t> done;
  const hipError_t error = WithScratch(batch.handle, 2 * SizeOf(type), [&](void* cells) {
    TRIPOD_TRY(StoreScalars(batch.handle, product.alpha, product.beta, type, cells));
    done = enqueue(cells, static_cast<std::byte*>(cells) + SizeOf(type));
    return hipSuccess;
  });
  return error != hipSuccess ? error : done;
}

}  // namespace tripod::blas
