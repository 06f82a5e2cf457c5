// The library that is made for a device: OpenBLAS on the CPU, cuBLAS or rocBLAS on a GPU.

#ifndef TRIPOD_HIPBLAS_NATIVE_LIBRARY_H_
#define TRIPOD_HIPBLAS_NATIVE_LIBRARY_H_

#include <functional>
#include <memory>
#include <optional>

#include "hipblas/product.h"

namespace tripod::blas {

// Nothing if there is no such library, or it should not or cannot take this product, in which case
// nothing has changed. A is dense, and k is not 0.
std::optional<hipError_t> MultiplyNatively(const Batch& batch, const Product& product);

// Each handle has its own, which it looks for on first need. Work that is queued keeps it alive.
class Library : public std::enable_shared_from_this<Library> {
 public:
  virtual ~Library() = default;
  virtual std::optional<hipError_t> Multiply(const Batch& batch, const Product& product) = 0;
};

// Each gives null if the library does not load.
std::shared_ptr<Library> OpenOpenblas();
std::shared_ptr<Library> OpenCublas();
std::shared_ptr<Library> OpenRocblas();

// See TripodNativeCall.
hipError_t EnqueueNative(const Handle& handle, const char* name, uint64_t pieces,
                         std::function<bool(void* stream, uint64_t piece)> run);

}  // namespace tripod::blas

#endif  // TRIPOD_HIPBLAS_NATIVE_LIBRARY_H_
