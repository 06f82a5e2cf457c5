// A factor such as alpha, of any type: its value, or its place in the device's memory.

#ifndef TRIPOD_HIPBLAS_SCALAR_H_
#define TRIPOD_HIPBLAS_SCALAR_H_

#include "hipblas/handle.h"
#include "hipblas/numbers.h"

namespace tripod::blas {

struct Scalar {
  // Reads `pointer` as the handle's mode says. Either may be null.
  static Scalar Given(const void* handle, const void* pointer, hipDataType type) {
    Scalar scalar = {.address = pointer, .type = type, .is_missing = !pointer};
    if (pointer && handle && static_cast<const Handle*>(handle)->scalars_on_host())
      scalar = {scalar.Get<Complex<double>>()};
    return scalar;
  }

  // Whether the host knows it to be `number`.
  [[nodiscard]] bool Is(int number) const {
    return !address && !is_missing && Equals(value, number);
  }

  [[nodiscard]] Scalar Conjugated() const {
    return {Conjugate(value), address, type, !is_conjugated};
  }

  // For the side that can read it.
  template <typename T>
  [[nodiscard]] TRIPOD_BOTH T Get() const {
    if (!address) return Convert<T>(value);
    return Convert<T>(ForAnyType(type, [this]<typename Stored>(Stored) {
      const auto stored = Widen(*static_cast<const Stored*>(address));
      return ConjugateIf(is_conjugated, Convert<Complex<double>>(stored));
    }));
  }

  Complex<double> value = {};  // Every type fits it.
  // Only the device may read this. The rest describes it.
  const void* address = nullptr;
  hipDataType type = HIP_R_32F;
  bool is_conjugated = false;
  bool is_missing = false;
};

inline constexpr Scalar kZero = {};
inline constexpr Scalar kOne = {{1, 0}};
inline constexpr Scalar kMinusOne = {{-1, 0}};

// A scalar as a kernel's argument.
template <typename T>
struct Factor {
  Factor(const Scalar& scalar) : value(Convert<T>(scalar.value)), given(scalar) {}

  TRIPOD_BOTH void Load() {
    if (given.address) value = given.Get<T>();
  }

  T value;
  Scalar given;
};

}  // namespace tripod::blas

#endif  // TRIPOD_HIPBLAS_SCALAR_H_
