// What all kernels' launches share: packs of elements, and batches.

#ifndef TRIPOD_HIPBLAS_KERNELS_LAUNCH_H_
#define TRIPOD_HIPBLAS_KERNELS_LAUNCH_H_

#include <algorithm>

#include "hipblas/handle.h"
#include "hipblas/numbers.h"

namespace tripod::blas {

// A GPU's thread reads best this many bytes at once. A CPU's warp reads best one element a lane.
inline constexpr int kPackBytes = 16;
template <typename T>
inline constexpr int kPack = kPackBytes / sizeof(T);

template <typename T, int kCount = kPack<T>>
struct alignas(kCount * sizeof(T)) Pack {
  T elements[kCount];
};

// Whether packs may start here, and at every multiple of `pitch` elements from here. A count of 0
// stands for the widest.
template <int kCount = 0, typename T>
__device__ __forceinline__ bool HoldsPacks(const T* start, int64_t pitch) {
  return (reinterpret_cast<uintptr_t>(start) | (pitch * sizeof(T))) %
             (kCount == 0 ? kPackBytes : kCount * sizeof(T)) ==
         0;
}

template <int kCount = 0, typename T>
__device__ __forceinline__ auto LoadPack(const T* start) {
  return *reinterpret_cast<const Pack<T, kCount == 0 ? kPack<T> : kCount>*>(start);
}

// Unlike <<<>>>, this tells its own error from one that the program has left unread.
template <typename... Parameters>
hipError_t Launch(const Handle& handle, void (*kernel)(Parameters...), dim3 grid, dim3 block,
                  std::type_identity_t<Parameters>... arguments) {
  void* addresses[] = {static_cast<void*>(&arguments)...};
  return hipLaunchKernel(reinterpret_cast<const void*>(kernel), grid, block, addresses, 0,
                         handle.stream);
}

// A grid has a row for each item. Calls `function` with the first item and the rows of each grid.
template <typename Function>
hipError_t ForEachGrid(int64_t count, int64_t most_rows, Function function) {
  for (int64_t first = 0; first < count; first += most_rows)
    TRIPOD_TRY(function(first, static_cast<unsigned>(std::min(count - first, most_rows))));
  return hipSuccess;
}
inline constexpr int64_t kMostRows = 65535;

// The kernel's last parameter is the item of the grid's first row.
template <typename Kernel, typename... Arguments>
hipError_t LaunchBatch(const Batch& batch, Kernel kernel, dim3 grid, dim3 block,
                       const Arguments&... arguments) {
  return ForEachGrid(batch.count, kMostRows, [&](int64_t first, unsigned items) {
    return Launch(batch.handle, kernel, dim3(grid.x, items, grid.z), block, arguments..., first);
  });
}

}  // namespace tripod::blas

#endif  // TRIPOD_HIPBLAS_KERNELS_LAUNCH_H_
