// What the routines' launches share: scalars, layouts and batches.

#ifndef TRIPOD_HIPBLAS_LAUNCH_H_
#define TRIPOD_HIPBLAS_LAUNCH_H_

#include <algorithm>
#include <initializer_list>

#include "hipblas/handle.h"
#include "hipblas/numbers.h"

namespace tripod::blas {

// A GPU's thread reads best this many bytes at once. A CPU's warp reads best one element a lane.
inline constexpr int kPackBytes = 16;
template <typename T>
inline constexpr int kPack = kPackBytes / sizeof(T);

template <typename T>
struct alignas(kPackBytes) Pack {
  T elements[kPack<T>];
};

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

// The value itself, or its place in the device's memory.
template <typename T>
struct Scalar {
  Scalar(const Handle& handle, const void* given) {
    if (handle.scalars_on_host()) {
      value = *static_cast<const T*>(given);
    } else {
      address = static_cast<const T*>(given);
    }
  }

  __device__ void Load() {
    if (address) value = *address;
  }

  T value = {};
  const T* address = nullptr;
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
  if (handle.is_cpu || !packs(x) || !packs(y))
    return function(std::integral_constant<Layout, Layout::kDense>());
  return function(std::integral_constant<Layout, Layout::kPacked>());
}

// Unlike <<<>>>, this tells its own error from one that the program has left unread.
template <typename... Parameters>
hipError_t Launch(const Handle& handle, void (*kernel)(Parameters...), dim3 grid, unsigned threads,
                  std::type_identity_t<Parameters>... arguments) {
  void* addresses[] = {static_cast<void*>(&arguments)...};
  return hipLaunchKernel(reinterpret_cast<const void*>(kernel), grid, threads, addresses, 0,
                         handle.stream);
}

// A grid has a row for each item. Calls `function` with the first item and the rows of each grid.
template <typename Function>
hipError_t ForEachGrid(int64_t count, int64_t most_rows, Function function) {
  hipError_t error = hipSuccess;
  for (int64_t first = 0; first < count && error == hipSuccess; first += most_rows)
    error = function(first, static_cast<unsigned>(std::min(count - first, most_rows)));
  return error;
}
inline constexpr int64_t kMostRows = 65535;

constexpr int64_t DivideUp(int64_t a, int64_t b) { return ((a - 1) / b) + 1; }

// Checks a call that has no result, and runs `function` unless there is nothing to do.
template <typename Function>
hipblasStatus_t Checked(const Call& call, std::initializer_list<bool> nulls, Function function) {
  if (!call.handle) return HIPBLAS_STATUS_NOT_INITIALIZED;
  if (call.n <= 0 || call.count <= 0) return HIPBLAS_STATUS_SUCCESS;
  if (std::ranges::max(nulls)) return HIPBLAS_STATUS_INVALID_VALUE;
  return ForKind(call.kind, [&](auto element, auto scalar) {
    return Translate(function(*static_cast<const Handle*>(call.handle), element, scalar));
  });
}

}  // namespace tripod::blas

#endif  // TRIPOD_HIPBLAS_LAUNCH_H_
