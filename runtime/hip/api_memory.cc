// Allocating memory, and asking about pointers.

#include "runtime/hip/api.h"

namespace tripod::hip {
namespace {

using backend::MemoryKind;

Status Allocate(const Thread& thread, void** pointer, size_t bytes, MemoryKind kind,
                unsigned flags = 0) {
  if (!pointer) return InvalidValue("pointer is null");
  *pointer = nullptr;
  return thread.memory().Allocate(thread.device(), bytes, kind, flags).transform(StoreIn(pointer));
}

Result<Allocation> FindPinned(const Thread& thread, const void* pointer) {
  const std::optional<Allocation> allocation = thread.memory().Find(pointer);
  if (!allocation || allocation->kind != MemoryKind::kHost)
    return InvalidValue("{} is not pinned host memory", pointer);
  return *allocation;
}

}  // namespace

extern "C" {

hipError_t hipMalloc(void** pointer, size_t bytes) {
  return Api(__func__, pointer, bytes)(
      [&](Thread& thread) { return Allocate(thread, pointer, bytes, MemoryKind::kDevice); });
}

hipError_t hipMallocPitch(void** pointer, size_t* pitch, size_t width, size_t height) {
  return Api(__func__, pointer, pitch, width, height)([&](Thread& thread) -> Status {
    constexpr size_t kAlignment = 256;
    if (!pitch) return InvalidValue("pitch is null");
    const size_t padded = (width + kAlignment - 1) & -kAlignment;
    size_t bytes = 0;
    if (padded < width || __builtin_mul_overflow(padded, height, &bytes)) {
      return Fail(Code::kOutOfMemory, "{} rows of {} bytes overflow", height, width);
    }
    return Allocate(thread, pointer, bytes, MemoryKind::kDevice).transform([&] {
      *pitch = padded;
    });
  });
}

hipError_t hipMallocManaged(void** pointer, size_t bytes, unsigned flags) {
  return Api(__func__, pointer, bytes, flags)([&](Thread& thread) -> Status {
    if (flags != hipMemAttachGlobal && flags != hipMemAttachHost)
      return InvalidValue("unknown flags {:#x}", flags);
    if (bytes == 0) return InvalidValue("the size is 0");
    return Allocate(thread, pointer, bytes, MemoryKind::kManaged, flags);
  });
}

hipError_t hipFree(void* pointer) {
  return Api(__func__, pointer)([&](Thread& thread) { return thread.memory().Free(pointer); });
}

// Pinned memory is always portable, mapped and coherent, which satisfies every flag.
hipError_t hipHostMalloc(void** pointer, size_t bytes, unsigned flags) {
  return Api(__func__, pointer, bytes, flags)([&](Thread& thread) -> Status {
    constexpr unsigned kCoherence = hipHostMallocCoherent | hipHostMallocNonCoherent;
    constexpr unsigned kKnown = hipHostMallocPortable | hipHostMallocMapped |
                                hipHostMallocWriteCombined | hipHostMallocNumaUser | kCoherence;
    if ((flags & ~kKnown) != 0) return InvalidValue("unknown flags {:#x}", flags);
    if ((flags & kCoherence) == kCoherence)
      return InvalidValue("memory cannot be both coherent and not");
    return Allocate(thread, pointer, bytes, MemoryKind::kHost, flags);
  });
}

hipError_t hipHostAlloc(void** pointer, size_t bytes, unsigned flags) {
  return hipHostMalloc(pointer, bytes, flags);
}

hipError_t hipMallocHost(void** pointer, size_t bytes) {
  return hipHostMalloc(pointer, bytes, hipHostMallocDefault);
}

hipError_t hipHostFree(void* pointer) {
  return Api(__func__, pointer)([&](Thread& thread) -> Status {
    if (!pointer) return {};
    return FindPinned(thread, pointer).and_then([&](const Allocation&) {
      return thread.memory().Free(pointer);
    });
  });
}

hipError_t hipFreeHost(void* pointer) { return hipHostFree(pointer); }

hipError_t hipHostGetDevicePointer(void** device_pointer, void* host_pointer, unsigned flags) {
  return Api(__func__, device_pointer, host_pointer, flags)([&](Thread& thread) -> Status {
    if (!device_pointer) return InvalidValue("device_pointer is null");
    if (flags != 0) return InvalidValue("flags is {:#x}, and must be 0", flags);
    return FindPinned(thread, host_pointer).transform([&](const Allocation&) {
      *device_pointer = host_pointer;
    });
  });
}

hipError_t hipPointerGetAttributes(hipPointerAttribute_t* attributes, const void* pointer) {
  return Api(__func__, attributes, pointer)([&](Thread& thread) -> Status {
    if (!attributes) return InvalidValue("attributes is null");
    *attributes = {.type = hipMemoryTypeUnregistered, .device = hipInvalidDeviceId};
    const std::optional<Allocation> allocation = thread.memory().Find(pointer);
    if (!allocation) return {};
    const bool managed = allocation->kind == MemoryKind::kManaged;
    const bool on_device = allocation->kind == MemoryKind::kDevice;
    const hipMemoryType unmanaged = on_device ? hipMemoryTypeDevice : hipMemoryTypeHost;
    *attributes = {.type = managed ? hipMemoryTypeManaged : unmanaged,
                   .device = allocation->device->ordinal(),
                   .devicePointer = const_cast<void*>(pointer),
                   .hostPointer = on_device ? nullptr : const_cast<void*>(pointer),
                   .isManaged = managed ? 1 : 0,
                   .allocationFlags = allocation->flags};
    return {};
  });
}

hipError_t hipMemGetInfo(size_t* free_bytes, size_t* total_bytes) {
  return Api(__func__, free_bytes, total_bytes)([&](Thread& thread) {
    return thread.device().backend().FreeBytes().transform([&](uint64_t available) {
      if (free_bytes) *free_bytes = available;
      if (total_bytes) *total_bytes = thread.device().info().memory_bytes;
    });
  });
}

}  // extern "C"
}  // namespace tripod::hip
