// Brings a reduction's results to where the pointer mode says.

#include "hipblas/results.h"

#include <cstring>

#include "hipblas/scratch.h"

namespace tripod::blas {

hipError_t Deliver(const Handle& handle, void* results, size_t bytes,
                   const std::function<hipError_t(void*)>& compute) {
  if (!handle.scalars_on_host()) return compute(results);
  hipStreamCaptureStatus capture = hipStreamCaptureStatusNone;
  hipError_t error = hipStreamIsCapturing(handle.stream, &capture);
  if (error != hipSuccess) return error;
  const bool waits = capture == hipStreamCaptureStatusNone;
  const bool pinned = waits && bytes <= Handle::kResultBytes;
  error = pinned ? compute(handle.results) : WithScratch(handle, bytes, [&](void* scratch) {
    const hipError_t computed = compute(scratch);
    return computed != hipSuccess
               ? computed
               : hipMemcpyAsync(results, scratch, bytes, hipMemcpyDeviceToHost, handle.stream);
  });
  if (error == hipSuccess && waits) error = hipStreamSynchronize(handle.stream);
  if (error == hipSuccess && pinned) std::memcpy(results, handle.results, bytes);
  return error;
}

hipError_t DeliverZeros(const Handle& handle, void* results, size_t bytes) {
  return Deliver(handle, results, bytes,
                 [&](void* place) { return hipMemsetAsync(place, 0, bytes, handle.stream); });
}

}  // namespace tripod::blas
