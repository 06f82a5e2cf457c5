// What the entry points call. All forms of a routine, batched or not, come to one function.

#ifndef TRIPOD_HIPBLAS_ROUTINES_H_
#define TRIPOD_HIPBLAS_ROUTINES_H_

#include <hipblas/hipblas.h>

#include <cstdint>
#include <optional>

namespace tripod::blas {

// The last two have complex vectors and real scalars.
enum class Kind : uint8_t { kS, kD, kC, kZ, kCs, kZd };

struct Call {
  hipblasHandle_t handle;
  Kind kind;
  int64_t n;
  int64_t count;  // Of the batch's items.
  bool wide;      // An index has 64 bits.
};

// A vector for each item of a batch. Increments and strides count elements.
struct Operand {
  [[nodiscard]] constexpr bool is_null() const { return !start && !table; }

  // The element that lies first in memory.
  template <typename T>
  [[nodiscard]] constexpr T* At(int64_t item) const {
    return table ? static_cast<T*>(table[item]) : static_cast<T*>(start) + (item * stride);
  }

  void* start;
  void* const* table;
  int64_t increment;
  int64_t stride;
};

inline Operand Strided(const void* start, int64_t increment, int64_t stride) {
  return {const_cast<void*>(start), nullptr, increment, stride};
}
template <typename T>
Operand Table(T* const* table, int64_t increment) {
  return {nullptr, const_cast<void* const*>(reinterpret_cast<const void* const*>(table)), increment,
          0};
}

hipblasStatus_t Axpy(const Call& call, const void* alpha, Operand x, Operand y);
hipblasStatus_t Copy(const Call& call, Operand x, Operand y);
hipblasStatus_t Scal(const Call& call, const void* alpha, Operand x);
hipblasStatus_t Swap(const Call& call, Operand x, Operand y);

hipblasStatus_t Rot(const Call& call, Operand x, Operand y, const void* c, const void* s);
hipblasStatus_t Rotm(const Call& call, Operand x, Operand y, Operand param);
hipblasStatus_t Rotg(const Call& call, Operand a, Operand b, Operand c, Operand s);
hipblasStatus_t Rotmg(const Call& call, Operand d1, Operand d2, Operand x1, Operand y1,
                      Operand param);

hipblasStatus_t Amax(const Call& call, Operand x, void* result);
hipblasStatus_t Amin(const Call& call, Operand x, void* result);
hipblasStatus_t Asum(const Call& call, Operand x, void* result);
hipblasStatus_t Dot(const Call& call, Operand x, Operand y, void* result);
hipblasStatus_t Dotc(const Call& call, Operand x, Operand y, void* result);
hipblasStatus_t Nrm2(const Call& call, Operand x, void* result);

// Without a stream, these wait.
hipblasStatus_t CopyVector(int n, int element_bytes, const void* from, int from_step, void* to,
                           int to_step, std::optional<hipStream_t> stream);
hipblasStatus_t CopyMatrix(int rows, int columns, int element_bytes, const void* from,
                           int from_step, void* to, int to_step, std::optional<hipStream_t> stream);

}  // namespace tripod::blas

#endif  // TRIPOD_HIPBLAS_ROUTINES_H_
