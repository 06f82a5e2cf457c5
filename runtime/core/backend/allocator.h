// A device's memory.

#ifndef TRIPOD_RUNTIME_CORE_BACKEND_ALLOCATOR_H_
#define TRIPOD_RUNTIME_CORE_BACKEND_ALLOCATOR_H_

#include <array>
#include <functional>
#include <span>

#include "support/result.h"

namespace tripod::backend {

enum class MemoryKind : uint8_t {
  kDevice,
  kHost,
  kManaged,
  kPooled  // The device's, but freeing it waits for nothing, and it cannot be shared.
};

// When the host and other devices see what a kernel writes, and it sees what they write.
enum class Coherence : uint8_t {
  kUsual,    // Coarse for the device's memory, and otherwise fine.
  kCoarse,   // Between kernels.
  kFine,     // While they run.
  kUncached  // The same, with no cache in between.
};

// In the order of hipMemoryAdvise.
enum class Advice : uint8_t {
  kReadMostly = 1,
  kNotReadMostly,
  kPrefer,
  kPreferNone,
  kAccessedBy,
  kNotAccessedBy
};

// Names an allocation to another process.
using SharedHandle = std::array<char, 64>;

class Allocator {
 public:
  virtual ~Allocator() = default;

  // Memory is aligned to 256 bytes, and has one address for the host and the device.
  virtual Result<void*> Allocate(size_t bytes, MemoryKind kind) = 0;
  // For back ends whose memory comes in several grains.
  virtual Result<void*> AllocateWith(size_t bytes, MemoryKind kind, Coherence /*coherence*/) {
    return Allocate(bytes, kind);
  }
  virtual Status Free(void* pointer, size_t bytes, MemoryKind kind) = 0;
  // Returns what frees pooled memory later, on behalf of the present caller.
  virtual std::function<void()> PlanFree(void* pointer, size_t bytes) {
    return [=, this] { std::ignore = Free(pointer, bytes, MemoryKind::kPooled); };
  }
  virtual Result<uint64_t> FreeBytes() = 0;

  // Copies to the device and waits for that, but for no queue.
  virtual Status Write(void* destination, const void* source, size_t bytes) = 0;

  // Lets the device use the program's own memory.
  virtual Status Register(void* pointer, size_t bytes) = 0;
  virtual Status Unregister(void* pointer) = 0;
  // Where kernels find what the host has at `pointer`. Only registered memory can be elsewhere.
  virtual void* AddressOnDevice(const void* pointer) { return const_cast<void*>(pointer); }

  // About managed memory, and this device or else the host.
  virtual Status Advise(const void* pointer, size_t bytes, Advice advice, bool host) = 0;
  virtual Status SetCoherence(const void* /*pointer*/, size_t /*bytes*/, Coherence /*coherence*/) {
    return {};
  }

  // Of a whole allocation of kDevice, which no work is using.
  virtual Result<SharedHandle> Share(void* pointer, size_t bytes) = 0;
  virtual Result<std::span<std::byte>> Open(const SharedHandle& handle) = 0;
  virtual Status Close(std::span<std::byte> opened) = 0;
};

}  // namespace tripod::backend

#endif  // TRIPOD_RUNTIME_CORE_BACKEND_ALLOCATOR_H_
