// Lends memory of the device, in the stream's order.

#include "hipblas/scratch.h"

#include <memory>
#include <utility>

namespace tripod::blas {

hipError_t WithScratch(const Handle& handle, size_t bytes,
                       const std::function<hipError_t(void*)>& use) {
  constexpr size_t kAlignment = 256;
  void* scratch = handle.workspace.data();
  if (size_t room = handle.workspace.size();
      room != 0 && std::align(kAlignment, bytes, scratch, room)) {
    const auto whole = std::exchange(handle.workspace, handle.workspace.last(room - bytes));
    const hipError_t used = use(scratch);
    handle.workspace = whole;
    return used;
  }
  TRIPOD_TRY(hipMallocFromPoolAsync(&scratch, bytes, handle.scratch, handle.stream));
  const hipError_t used = use(scratch);
  const hipError_t freed = hipFreeAsync(scratch, handle.stream);
  return used != hipSuccess ? used : freed;
}

hipError_t WithMatrix(const Batch& batch, hipDataType type, int64_t rows, int64_t columns,
                      const std::function<hipError_t(const Matrix&)>& use) {
  constexpr int64_t kWidestAccess = 4;
  const int64_t pitch = RoundUp(rows, kWidestAccess);
  return WithScratch(batch.handle, SizeOf(type) * pitch * columns * batch.count, [&](void* start) {
    return use(Matrix::Of(Strided(start, pitch, pitch * columns), type));
  });
}

}  // namespace tripod::blas
