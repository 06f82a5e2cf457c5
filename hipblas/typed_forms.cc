// The Ex forms that only name the types of another routine. Those of 16 bits are computed as
// floats.

#include "hipblas/numbers.h"
#include "hipblas/routines.h"

namespace tripod::blas {
namespace {

bool IsNarrow(hipDataType type) { return type == HIP_R_16F || type == HIP_R_16BF; }

bool IsFloating(hipDataType type) {
  return IsNarrow(type) || type == HIP_R_32F || type == HIP_R_64F || type == HIP_C_32F ||
         type == HIP_C_64F;
}

// Whether `other` is the type itself, or the one that it is computed in.
bool Serves(hipDataType element, hipDataType other) {
  return IsFloating(element) && (other == element || other == WideOf(element));
}

bool ServesOrIsReal(hipDataType element, hipDataType other) {
  return IsFloating(element) && (Serves(element, other) || other == RealOf(element));
}

Call Typed(Call call, hipDataType element, hipDataType scalar) {
  call.element = element;
  call.scalar = scalar;
  return call;
}

}  // namespace

hipblasStatus_t AxpyEx(Call call, const void* alpha, hipDataType alpha_type, Operand x,
                       hipDataType x_type, Operand y, hipDataType y_type, hipDataType execution) {
  if (x_type != y_type || !Serves(x_type, alpha_type) || !Serves(x_type, execution))
    return Unsupported(call);
  return Axpy(Typed(call, x_type, alpha_type), alpha, x, y);
}

hipblasStatus_t DotEx(Call call, Operand x, hipDataType x_type, Operand y, hipDataType y_type,
                      void* result, hipDataType result_type, hipDataType execution) {
  const bool doubles = x_type == HIP_R_32F && result_type == HIP_R_64F && execution == HIP_R_64F;
  if (x_type != y_type || !(doubles || (Serves(x_type, result_type) && Serves(x_type, execution))))
    return Unsupported(call);
  return Dot(Typed(call, x_type, result_type), x, y, result);
}

hipblasStatus_t Nrm2Ex(Call call, Operand x, hipDataType x_type, void* result,
                       hipDataType result_type, hipDataType execution) {
  if (!ServesOrIsReal(x_type, execution) || result_type != RealOf(x_type)) return Unsupported(call);
  return Nrm2(Typed(call, x_type, x_type), x, result);
}

hipblasStatus_t RotEx(Call call, Operand x, hipDataType x_type, Operand y, hipDataType y_type,
                      const void* c, const void* s, hipDataType cs_type, hipDataType execution) {
  if (x_type != y_type || !ServesOrIsReal(x_type, cs_type) || !Serves(x_type, execution))
    return Unsupported(call);
  return Rot(Typed(call, x_type, cs_type), x, y, c, s);
}

hipblasStatus_t ScalEx(Call call, const void* alpha, hipDataType alpha_type, Operand x,
                       hipDataType x_type, hipDataType execution) {
  if (!ServesOrIsReal(x_type, alpha_type) || !Serves(x_type, execution)) return Unsupported(call);
  return Scal(Typed(call, x_type, alpha_type), alpha, x);
}

// The inverses of the diagonal blocks are a shortcut that substitution has no use for.
hipblasStatus_t TrsmEx(Call call, const void* alpha, Operand a, Operand b, Operand /*inverses*/,
                       hipDataType type) {
  if (!IsFloating(type) || IsNarrow(type)) return Unsupported(call);
  return Trsm(Typed(call, type, type), alpha, a, b);
}

}  // namespace tripod::blas
