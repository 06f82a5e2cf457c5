// Asking about pointers.

#include <cstring>

#include "runtime/hip/api.h"
#include "runtime/hip/array.h"

namespace tripod::hip {
namespace {

using backend::MemoryKind;

hipMemoryType TypeOf(const Allocation& allocation) {
  if (allocation.kind == MemoryKind::kManaged) return hipMemoryTypeManaged;
  return allocation.kind == MemoryKind::kHost ? hipMemoryTypeHost : hipMemoryTypeDevice;
}

Result<Allocation> Find(const Thread& thread, const void* pointer,
                        Code unknown = Code::kInvalidValue) {
  const std::optional<Allocation> allocation = thread.memory().Find(pointer);
  if (allocation) return *allocation;
  return Fail(unknown, "{} is not in an allocation", pointer);
}

Status GetAttribute(const Allocation& allocation, void* pointer, hipPointer_attribute attribute,
                    void* data) {
  const auto store = [&](auto value) {
    std::memcpy(data, static_cast<const void*>(&value),
                sizeof(value));  // NOLINT(bugprone-sizeof-expression)
    return Status();
  };
  const bool on_device = allocation.kind == MemoryKind::kDevice;
  switch (attribute) {
    case HIP_POINTER_ATTRIBUTE_CONTEXT:
      return store(ContextOf(*allocation.device));
    case HIP_POINTER_ATTRIBUTE_MEMORY_TYPE:
      return store(TypeOf(allocation));
    case HIP_POINTER_ATTRIBUTE_DEVICE_POINTER:
      return store(allocation.OnDevice(pointer));
    case HIP_POINTER_ATTRIBUTE_HOST_POINTER:
      return store(on_device ? nullptr : pointer).and_then([&] {
        return on_device ? InvalidValue("{} is device memory", pointer) : Status();
      });
    case HIP_POINTER_ATTRIBUTE_BUFFER_ID:
      return store(static_cast<unsigned>(allocation.serial));
    case HIP_POINTER_ATTRIBUTE_IS_MANAGED:
      return store(int{allocation.kind == MemoryKind::kManaged});
    case HIP_POINTER_ATTRIBUTE_DEVICE_ORDINAL:
      return store(allocation.device->ordinal());
    case HIP_POINTER_ATTRIBUTE_IS_LEGACY_HIP_IPC_CAPABLE:
      return store(int{on_device && allocation.origin == Allocation::kAllocated});
    case HIP_POINTER_ATTRIBUTE_RANGE_START_ADDR:
      return store(allocation.start);
    case HIP_POINTER_ATTRIBUTE_RANGE_SIZE:
      // HIP stores 32 bits, and programs may have room for no more.
      return allocation.bytes > UINT32_MAX ? store(allocation.bytes)
                                           : store(static_cast<uint32_t>(allocation.bytes));
    case HIP_POINTER_ATTRIBUTE_SYNC_MEMOPS:
      return store(allocation.is_synchronous);
    case HIP_POINTER_ATTRIBUTE_MAPPED:
      return store(true);
    case HIP_POINTER_ATTRIBUTE_ACCESS_FLAGS:
      return store(allocation.flags);
    case HIP_POINTER_ATTRIBUTE_P2P_TOKENS:
    case HIP_POINTER_ATTRIBUTE_ALLOWED_HANDLE_TYPES:
    case HIP_POINTER_ATTRIBUTE_IS_GPU_DIRECT_RDMA_CAPABLE:
    case HIP_POINTER_ATTRIBUTE_MEMPOOL_HANDLE:
      return Fail(Code::kNotSupported, "the pointer attribute {} is not supported", +attribute);
  }
  return InvalidValue("{} is not a hipPointer_attribute", +attribute);
}

}  // namespace

extern "C" {

hipError_t hipPointerGetAttributes(hipPointerAttribute_t* attributes, const void* pointer) {
  return Api(__func__, attributes, pointer)
      .Store(attributes, [&](Thread& thread) -> hipPointerAttribute_t {
        const std::optional<Allocation> allocation = thread.memory().Find(pointer);
        if (!allocation) return {.type = hipMemoryTypeUnregistered, .device = hipInvalidDeviceId};
        return {.type = TypeOf(*allocation),
                .device = allocation->device->ordinal(),
                .devicePointer = allocation->OnDevice(pointer),
                .hostPointer =
                    allocation->kind == MemoryKind::kDevice ? nullptr : const_cast<void*>(pointer),
                .isManaged = allocation->kind == MemoryKind::kManaged ? 1 : 0,
                .allocationFlags = allocation->flags};
      });
}

hipError_t hipPointerGetAttribute(void* data, hipPointer_attribute attribute,
                                  hipDeviceptr_t pointer) {
  return Api(__func__, data, attribute, pointer).Needs(data)([&](Thread& thread) -> Status {
    if (attribute == HIP_POINTER_ATTRIBUTE_MEMORY_TYPE &&
        Array::Find(static_cast<hipArray_t>(pointer))) {
      *static_cast<hipMemoryType*>(data) = hipMemoryTypeArray;
      return {};
    }
    return Find(thread, pointer).and_then([&](const Allocation& found) {
      return GetAttribute(found, pointer, attribute, data);
    });
  });
}

// An attribute that the memory lacks is left as it is.
hipError_t hipDrvPointerGetAttributes(unsigned count, hipPointer_attribute* attributes, void** data,
                                      hipDeviceptr_t pointer) {
  return Api(__func__, count, attributes, data, pointer)
      .Positive(count)
      .Needs(attributes, data, pointer)([&](Thread& thread) -> Status {
        const std::optional<Allocation> allocation = thread.memory().Find(pointer);
        for (unsigned i = 0; i < count; ++i) {
          if (!data[i] || attributes[i] < HIP_POINTER_ATTRIBUTE_CONTEXT ||
              attributes[i] > HIP_POINTER_ATTRIBUTE_MEMPOOL_HANDLE)
            return InvalidValue("attribute {} is unknown, or has no room", i);
          if (allocation) std::ignore = GetAttribute(*allocation, pointer, attributes[i], data[i]);
        }
        return {};
      });
}

hipError_t hipPointerSetAttribute(const void* value, hipPointer_attribute attribute,
                                  hipDeviceptr_t pointer) {
  return Api(__func__, value, attribute, pointer)
      .Needs(value, pointer)
      .Within(attribute, HIP_POINTER_ATTRIBUTE_SYNC_MEMOPS,
              HIP_POINTER_ATTRIBUTE_SYNC_MEMOPS)([&](Thread& thread) {
        return Find(thread, pointer, Code::kInvalidDevicePointer)
            .transform([&](const Allocation& found) {
              thread.memory().SetSynchronous(found.start, *static_cast<const char*>(value) != 0);
            });
      });
}

hipError_t hipMemGetAddressRange(hipDeviceptr_t* start, size_t* bytes, hipDeviceptr_t pointer) {
  return Api(__func__, start, bytes, pointer)([&](Thread& thread) {
    return Find(thread, pointer, Code::kNotFound).transform([&](const Allocation& found) {
      StoreIfWanted(start, found.start);
      StoreIfWanted(bytes, found.bytes);
    });
  });
}

hipError_t hipMemPtrGetInfo(void* pointer, size_t* bytes) {
  return Api(__func__, pointer, bytes).Store(bytes, [&](Thread& thread) {
    return pointer ? Find(thread, pointer).transform([](const Allocation& found) {
      return found.bytes;
    })
                   : 0;
  });
}

}  // extern "C"
}  // namespace tripod::hip
