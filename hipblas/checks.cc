// What the routines for matrices ask of a call before they change anything.

#include "hipblas/checks.h"

#include <algorithm>

namespace tripod::blas {
namespace {

bool IsWithin(int value, int first, int last) { return value >= first && value <= last; }

}  // namespace

std::optional<hipblasStatus_t> Screen(const Call& call, const Conditions& conditions) {
  if (!IsWithin(call.trans_a, HIPBLAS_OP_N, HIPBLAS_OP_C) ||
      !IsWithin(call.trans_b, HIPBLAS_OP_N, HIPBLAS_OP_C) ||
      !IsWithin(call.uplo, HIPBLAS_FILL_MODE_UPPER, HIPBLAS_FILL_MODE_FULL) ||
      !IsWithin(call.diag, HIPBLAS_DIAG_NON_UNIT, HIPBLAS_DIAG_UNIT) ||
      !IsWithin(call.side, HIPBLAS_SIDE_LEFT, HIPBLAS_SIDE_BOTH))
    return HIPBLAS_STATUS_INVALID_ENUM;
  if (!call.handle) return HIPBLAS_STATUS_NOT_INITIALIZED;
  if (call.uplo == HIPBLAS_FILL_MODE_FULL || call.side == HIPBLAS_SIDE_BOTH ||
      std::min({call.count, call.m, call.n, call.k, call.kl, call.ku}) < 0 || !conditions.is_valid)
    return HIPBLAS_STATUS_INVALID_VALUE;
  if (call.count == 0 || call.m == 0 || call.n == 0 || conditions.is_empty)
    return HIPBLAS_STATUS_SUCCESS;
  if (conditions.lacks_pointer) return HIPBLAS_STATUS_INVALID_VALUE;
  return {};
}

bool ScreenArguments(const Call& call, int* info, std::initializer_list<ArgumentCheck> checks) {
  if (!info) return false;
  const auto* wrong = std::ranges::find(checks, true, &ArgumentCheck::is_wrong);
  *info = wrong == checks.end() ? 0 : -(wrong->place + (call.is_strided ? wrong->strides : 0));
  return *info == 0;
}

}  // namespace tripod::blas
