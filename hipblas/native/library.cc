// Finds the library that is made for a device.

#include "hipblas/native/library.h"

namespace tripod::blas {
namespace {

// On a GPU, our own kernels are as fast for these, and spare the time that loading a library takes.
bool SuitsOurKernels(const Batch& batch, const Product& product) {
  constexpr int64_t kSmallOrder = 32;
  // The libraries have the tensor cores for other types than float.
  const int64_t few_operations = product.a.type == HIP_R_32F ? 128 * 128 * 128 : 64 * 64 * 64;
  const bool is_small = std::max({product.m, product.n, product.k}) <= kSmallOrder;
  return is_small || (product.n == 1 && !product.is_narrow()) ||
         product.m * product.n * product.k * batch.count <= few_operations;
}

std::shared_ptr<Library> Open(TripodDeviceTraits::NativeCalls route) {
  switch (route) {
    case TripodDeviceTraits::kOnWorkers:
      return OpenOpenblas();
    case TripodDeviceTraits::kOnCudaStream:
      return OpenCublas();
    case TripodDeviceTraits::kThroughHip:
      return OpenRocblas();
    default:
      return nullptr;
  }
}

}  // namespace

std::optional<hipError_t> MultiplyNatively(const Batch& batch, const Product& product) {
  const Handle& handle = batch.handle;
  if (!handle.traits.runs_lanes_as_vectors && SuitsOurKernels(batch, product)) return {};
  std::call_once(handle.has_sought_library,
                 [&] { handle.library = Open(handle.traits.native_calls); });
  return handle.library ? handle.library->Multiply(batch, product) : std::nullopt;
}

hipError_t EnqueueNative(const Handle& handle, const char* name, uint64_t pieces,
                         std::function<bool(void*, uint64_t)> run) {
  using Function = decltype(run);
  const TripodNativeCall call = {name, pieces,
                                 [](void* data, void* stream, uint64_t piece) {
                                   return (*static_cast<Function*>(data))(stream, piece);
                                 },
                                 [](void* data) { delete static_cast<Function*>(data); },
                                 new Function(std::move(run))};
  return static_cast<hipError_t>(__tripod_enqueue_native(handle.stream, &call));
}

}  // namespace tripod::blas
