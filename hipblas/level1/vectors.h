// What the routines of level 1 share: the layouts of vectors, and the checks of a call.

#ifndef TRIPOD_HIPBLAS_LEVEL1_VECTORS_H_
#define TRIPOD_HIPBLAS_LEVEL1_VECTORS_H_

#include <algorithm>
#include <initializer_list>

#include "hipblas/checks.h"
#include "hipblas/kernels/launch.h"

namespace tripod::blas {

enum class Layout : uint8_t {
  kPacked,  // Aligned for packs, on a GPU.
  kDense,
  kSpaced
};

template <Layout kLayout, typename T>
class Vector {
 public:
  // With a negative increment, the first element lies last.
  __device__ Vector(const Operand& operand, int64_t item, int64_t n)
      : first_(kLayout == Layout::kPacked ? static_cast<T*>(operand.start) + (item * operand.stride)
                                          : operand.At<T>(item)),
        step_(kLayout == Layout::kSpaced ? operand.increment : 1) {
    if (step_ < 0) first_ -= (n - 1) * step_;
  }

  __device__ T& operator[](int64_t i) const { return first_[i * step_]; }
  // The pack that starts at element `i`.
  [[nodiscard]] __device__ Pack<T>& PackAt(int64_t i) const {
    return *reinterpret_cast<Pack<T>*>(first_ + i);
  }

 private:
  T* first_;
  int64_t step_;
};

// Calls `function` with a constant for the best layout that both operands have.
template <typename T, typename Function>
hipError_t ForLayout(const Handle& handle, const Operand& x, const Operand& y, Function function) {
  const auto packs = [](const Operand& each) {
    return !each.table &&
           (reinterpret_cast<uintptr_t>(each.start) | (each.stride * sizeof(T))) % kPackBytes == 0;
  };
  if (x.increment != 1 || y.increment != 1)
    return function(std::integral_constant<Layout, Layout::kSpaced>());
  if (handle.traits.runs_lanes_as_vectors || !packs(x) || !packs(y))
    return function(std::integral_constant<Layout, Layout::kDense>());
  return function(std::integral_constant<Layout, Layout::kPacked>());
}

// Checks a call that has no result, and runs `function` unless there is nothing to do. That gets a
// number of the elements' type, which may be one of `More`.
template <typename... More, typename Function>
hipblasStatus_t Checked(const Call& call, std::initializer_list<bool> nulls, Function function) {
  if (!call.handle) return HIPBLAS_STATUS_NOT_INITIALIZED;
  if (call.n <= 0 || call.count <= 0) return HIPBLAS_STATUS_SUCCESS;
  if (std::ranges::max(nulls)) return HIPBLAS_STATUS_INVALID_VALUE;
  return ForNumber<More...>(call.element, [&](auto element) {
    return Translate(function(*static_cast<const Handle*>(call.handle), element));
  });
}

}  // namespace tripod::blas

#endif  // TRIPOD_HIPBLAS_LEVEL1_VECTORS_H_
