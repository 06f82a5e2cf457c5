// Level 3 for general matrices: gemm, geam and dgmm.

#include "hipblas/checks.h"
#include "hipblas/kernels/kernels.h"
#include "hipblas/product.h"

namespace tripod::blas {
namespace {

// The type of alpha and beta, if these types go together.
std::optional<hipDataType> ScalarType(hipDataType input, hipDataType output,
                                      hipblasComputeType_t compute) {
  const bool is_narrow = input == HIP_R_16F || input == HIP_R_16BF;
  switch (compute) {
    case HIPBLAS_COMPUTE_16F:
    case HIPBLAS_COMPUTE_16F_PEDANTIC:
      if (input == HIP_R_16F && output == input) return input;
      return {};
    case HIPBLAS_COMPUTE_32F:
    case HIPBLAS_COMPUTE_32F_PEDANTIC:
    case HIPBLAS_COMPUTE_32F_FAST_16F:
    case HIPBLAS_COMPUTE_32F_FAST_16BF:
    case HIPBLAS_COMPUTE_32F_FAST_TF32:
      if (is_narrow && (output == input || output == HIP_R_32F)) return HIP_R_32F;
      if (output == input && (input == HIP_R_32F || input == HIP_C_32F)) return input;
      return {};
    case HIPBLAS_COMPUTE_64F:
    case HIPBLAS_COMPUTE_64F_PEDANTIC:
      if (output == input && (input == HIP_R_64F || input == HIP_C_64F)) return input;
      return {};
    case HIPBLAS_COMPUTE_32I:
    case HIPBLAS_COMPUTE_32I_PEDANTIC:
      if (input == HIP_R_8I && output == HIP_R_32I) return output;
      return {};
    default:
      return {};
  }
}

hipblasStatus_t GemmInto(const Call& call, const void* given_alpha, const Operand& a,
                         const Operand& b, const void* given_beta, const Matrix& c,
                         std::optional<hipblasComputeType_t> compute) {
  const Scalar alpha = call.k == 0 ? kZero : ScalarOf(call, given_alpha);
  const Scalar beta = ScalarOf(call, given_beta);
  return Perform(
      call,
      {.is_valid = Fits(a, call.trans_a, call.m, call.k) && Fits(b, call.trans_b, call.k, call.n) &&
                   c.operand.increment >= call.m,
       .is_empty = alpha.Is(0) && beta.Is(1),
       .lacks_pointer = Lacks(alpha, a, b) || beta.is_missing || c.operand.is_null()},
      [&](const Batch& batch) {
        return Multiply(
            batch, {call.m, call.n, call.k, alpha, Matrix::Of(a, call.element).Under(call.trans_a),
                    Matrix::Of(b, call.element).Under(call.trans_b), beta, c, compute});
      });
}

// In place, each element must be read by the thread that writes it.
bool MayBeTarget(const Operand& source, hipblasOperation_t operation, const Operand& target) {
  return source.is_null() || source.start != target.start || source.table != target.table ||
         (operation == HIPBLAS_OP_N && source.increment == target.increment);
}

}  // namespace

hipblasStatus_t Gemm(const Call& call, const void* alpha, Operand a, Operand b, const void* beta,
                     Operand c) {
  return GemmInto(call, alpha, a, b, beta, Matrix::Of(c, call.element), {});
}

// There is one algorithm, and the flags are hints for rocBLAS's choice of one.
hipblasStatus_t GemmEx(const Call& call, const void* alpha, Operand a, hipDataType a_type,
                       Operand b, hipDataType b_type, const void* beta, Operand c,
                       hipDataType c_type, hipblasComputeType_t compute,
                       hipblasGemmAlgo_t /*algorithm*/, hipblasGemmFlags_t /*flags*/) {
  const std::optional<hipDataType> scalar = ScalarType(a_type, c_type, compute);
  if (a_type != b_type || !scalar) return Unsupported(call);
  Call typed = call;
  typed.element = a_type;
  typed.scalar = *scalar;
  return GemmInto(typed, alpha, a, b, beta, Matrix::Of(c, c_type), compute);
}

hipblasStatus_t Geam(const Call& call, const void* given_alpha, Operand a, const void* given_beta,
                     Operand b, Operand c) {
  const Scalar alpha = ScalarOf(call, given_alpha);
  const Scalar beta = ScalarOf(call, given_beta);
  const auto suits = [&](const Scalar& factor, const Operand& source,
                         hipblasOperation_t operation) {
    return Fits(source, operation, call.m, call.n) &&
           (factor.Is(0) || MayBeTarget(source, operation, c));
  };
  return Perform(call,
                 {.is_valid = suits(alpha, a, call.trans_a) && suits(beta, b, call.trans_b) &&
                              c.increment >= call.m,
                  .lacks_pointer = Lacks(alpha, a) || Lacks(beta, b) || c.is_null()},
                 [&](const Batch& batch) {
                   return Add(batch, call.m, call.n, alpha,
                              Matrix::Of(a, call.element).Under(call.trans_a), beta,
                              Matrix::Of(b, call.element).Under(call.trans_b),
                              Matrix::Of(c, call.element));
                 });
}

hipblasStatus_t Dgmm(const Call& call, Operand a, Operand x, Operand c) {
  const Matrix factors = call.side == HIPBLAS_SIDE_LEFT
                             ? Matrix::Column(x, call.element, call.m)
                             : Matrix::Column(x, call.element, call.n).Transposed();
  return Perform(call,
                 {.is_valid = a.increment >= call.m && c.increment >= call.m &&
                              MayBeTarget(a, HIPBLAS_OP_N, c),
                  .lacks_pointer = a.is_null() || x.is_null() || c.is_null()},
                 [&](const Batch& batch) {
                   return MultiplyEntries(batch, call.m, call.n, Matrix::Of(a, call.element),
                                          factors, Matrix::Of(c, call.element));
                 });
}

}  // namespace tripod::blas
