// A back end's virtual memory.

#ifndef TRIPOD_RUNTIME_CORE_BACKEND_ADDRESS_SPACE_H_
#define TRIPOD_RUNTIME_CORE_BACKEND_ADDRESS_SPACE_H_

#include <cstddef>
#include <memory>

#include "support/result.h"

namespace tripod::backend {

// Memory with no address. What is mapped stays so after this is destroyed.
class Pages {
 public:
  virtual ~Pages() = default;

  // Gives a new file descriptor for them.
  virtual Result<int> Export() = 0;
};

enum class Access : uint8_t { kNone = 0, kRead = 1, kReadWrite = 3 };

// Addresses and sizes are multiples of the granularity, and valid. No call waits for the device.
class AddressSpace {
 public:
  virtual ~AddressSpace() = default;

  [[nodiscard]] virtual size_t granularity() const = 0;

  virtual Result<void*> Reserve(size_t bytes, size_t alignment, void* hint) = 0;
  virtual Status Unreserve(void* start, size_t bytes) = 0;

  virtual Result<std::unique_ptr<Pages>> Create(size_t bytes, bool exportable) = 0;
  virtual Result<std::unique_ptr<Pages>> Import(int descriptor) = 0;

  // `pages` are of the same back end.
  virtual Status Map(void* start, size_t bytes, Pages& pages) = 0;
  virtual Status Unmap(void* start, size_t bytes) = 0;
  // For this device.
  virtual Status SetAccess(void* start, size_t bytes, Access access) = 0;
};

}  // namespace tripod::backend

#endif  // TRIPOD_RUNTIME_CORE_BACKEND_ADDRESS_SPACE_H_
