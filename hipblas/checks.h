// What the routines for matrices ask of a call before they change anything.

#ifndef TRIPOD_HIPBLAS_CHECKS_H_
#define TRIPOD_HIPBLAS_CHECKS_H_

#include <optional>

#include "hipblas/handle.h"
#include "hipblas/routines.h"
#include "hipblas/scalar.h"

namespace tripod::blas {

// In the order in which they are tested, after the handle, the modes and the signs of the sizes.
struct Conditions {
  bool is_valid = true;
  bool is_empty = false;
  bool lacks_pointer = false;
};

// The status of a call that ends here.
std::optional<hipblasStatus_t> Screen(const Call& call, const Conditions& conditions);

template <typename Function>
hipblasStatus_t Perform(const Call& call, const Conditions& conditions, Function function) {
  if (const auto status = Screen(call, conditions)) return *status;
  return Translate(function(Batch{*static_cast<const Handle*>(call.handle), call.count}));
}

// A solver's argument: its place in the plain form, and how many strides another has before it.
struct ArgumentCheck {
  bool is_wrong;
  int place;
  int strides = 0;
};

// As LAPACK does, sets `info` to minus the place of the first wrong one, or to 0. True if all is
// well.
bool ScreenArguments(const Call& call, int* info, std::initializer_list<ArgumentCheck> checks);

inline Scalar ScalarOf(const Call& call, const void* given) {
  return Scalar::Given(call.handle, given, call.scalar);
}

// What the routines for Hermitian matrices take as a real number.
inline Scalar RealScalarOf(const Call& call, const void* given) {
  return Scalar::Given(call.handle, given, call.conjugates ? RealOf(call.scalar) : call.scalar);
}

// What is multiplied by zero is not read, and may be null.
bool Lacks(const Scalar& factor, const auto&... operands) {
  return factor.is_missing || (!factor.Is(0) && (operands.is_null() || ...));
}

// Whether the leading dimension has room for a matrix that has these sizes after `operation`.
inline bool Fits(const Operand& matrix, hipblasOperation_t operation, int64_t rows,
                 int64_t columns) {
  return matrix.increment >= (operation == HIPBLAS_OP_N ? rows : columns);
}

}  // namespace tripod::blas

#endif  // TRIPOD_HIPBLAS_CHECKS_H_
