// Reserving addresses, and mapping memory into them.

#include "runtime/hip/api.h"

namespace tripod::hip {
namespace {

using Handle = hipMemGenericAllocationHandle_t;

// A handle is counted, and comes back to life if its memory is still mapped when it is retained.
class Handles {
 public:
  Handle Retain(const std::shared_ptr<PhysicalMemory>& physical) {
    const std::scoped_lock lock(mutex_);
    if (physical->handle == 0) physical->handle = ++last_handle;
    ++physical->references;
    table_.Put(std::bit_cast<Handle>(physical->handle), physical);
    return std::bit_cast<Handle>(physical->handle);
  }
  Status Release(Handle handle) {
    const std::scoped_lock lock(mutex_);
    return Find(handle).and_then([&](const auto& physical) {
      return --physical->references == 0 ? table_.Erase(handle) : Status();
    });
  }
  Result<std::shared_ptr<PhysicalMemory>> Find(Handle handle) { return table_.Find(handle); }

 private:
  std::mutex mutex_;  // Guards the counts.
  HandleTable<Handle, PhysicalMemory> table_{"allocation handle", Code::kInvalidValue};
};

Result<Device*> DeviceOf(const Thread& thread, const hipMemAllocationProp& properties) {
  if (properties.type != hipMemAllocationTypePinned &&
      properties.type != hipMemAllocationTypeUncached)
    return InvalidValue("the allocation type is {}, not pinned", +properties.type);
  if (static_cast<unsigned>(properties.requestedHandleType) > hipMemHandleTypePosixFileDescriptor)
    return Fail(Code::kNotSupported, "memory is shared by file descriptors only");
  return thread.GetDevice(properties.location);
}

Handle Adopt(std::unique_ptr<backend::Pages> pages, Device& device, size_t bytes, bool exportable) {
  return Lasting<Handles>().Retain(
      std::make_shared<PhysicalMemory>(std::move(pages), &device, bytes, exportable));
}

}  // namespace

extern "C" {

hipError_t hipMemGetAllocationGranularity(size_t* bytes, const hipMemAllocationProp* properties,
                                          hipMemAllocationGranularity_flags which) {
  return Api(__func__, bytes, properties, which)
      .Needs(properties)
      .Within(which, hipMemAllocationGranularityMinimum, hipMemAllocationGranularityRecommended)
      .Store(bytes, [&](Thread& thread) {
        // Programs leave the other fields unset.
        return DeviceOf(thread, {.type = properties->type, .location = properties->location})
            .transform(
                [](Device* device) { return device->backend().address_space().granularity(); })
            .or_else(Recode<size_t>(Code::kInvalidDevice, Code::kInvalidValue));
      });
}

hipError_t hipMemAddressReserve(void** pointer, size_t bytes, size_t alignment, void* hint,
                                unsigned long long flags) {
  return Api(__func__, pointer, bytes, alignment, hint, flags)
      .Flags(flags, 0)
      .Store(pointer, [&](Thread& thread) {
        return thread.platform().virtual_memory().Reserve(thread.device(), bytes, alignment, hint);
      });
}

hipError_t hipMemAddressFree(void* pointer, size_t bytes) {
  return Api(__func__, pointer, bytes)(
      [&](Thread& thread) { return thread.platform().virtual_memory().Unreserve(pointer, bytes); });
}

hipError_t hipMemCreate(hipMemGenericAllocationHandle_t* handle, size_t bytes,
                        const hipMemAllocationProp* properties, unsigned long long flags) {
  return Api(__func__, handle, bytes, properties, flags)
      .Positive(bytes)
      .Needs(properties)
      .Flags(flags, 0)
      .Store(handle, [&](Thread& thread) {
        return DeviceOf(thread, *properties).and_then([&](Device* device) {
          const bool exportable = properties->requestedHandleType != hipMemHandleTypeNone;
          return CheckGranular(*device, "size", bytes)
              .and_then([&] { return device->backend().address_space().Create(bytes, exportable); })
              .transform([&](std::unique_ptr<backend::Pages> pages) {
                return Adopt(std::move(pages), *device, bytes, exportable);
              });
        });
      });
}

hipError_t hipMemRelease(hipMemGenericAllocationHandle_t handle) {
  return Api(__func__, handle)([&](Thread&) { return Lasting<Handles>().Release(handle); });
}

hipError_t hipMemRetainAllocationHandle(hipMemGenericAllocationHandle_t* handle, void* pointer) {
  return Api(__func__, handle, pointer).Store(handle, [&](Thread& thread) {
    return thread.platform().virtual_memory().Find(pointer).transform(
        [](const auto& mapping) { return Lasting<Handles>().Retain(mapping.physical); });
  });
}

hipError_t hipMemGetAllocationPropertiesFromHandle(hipMemAllocationProp* properties,
                                                   hipMemGenericAllocationHandle_t handle) {
  return Api(__func__, properties, handle).Store(properties, [&](Thread&) {
    return Lasting<Handles>().Find(handle).transform([](const auto& physical) {
      return hipMemAllocationProp{
          .type = hipMemAllocationTypePinned,
          .requestedHandleType =
              physical->exportable ? hipMemHandleTypePosixFileDescriptor : hipMemHandleTypeNone,
          .location = {hipMemLocationTypeDevice, physical->device->ordinal()}};
    });
  });
}

hipError_t hipMemExportToShareableHandle(void* descriptor, hipMemGenericAllocationHandle_t handle,
                                         hipMemAllocationHandleType type,
                                         unsigned long long flags) {
  return Api(__func__, descriptor, handle, type, flags)
      .Needs(descriptor)
      .Within(type, hipMemHandleTypePosixFileDescriptor, hipMemHandleTypePosixFileDescriptor)
      .Flags(flags, 0)([&](Thread&) {
        return Lasting<Handles>().Find(handle).and_then([&](const auto& physical) -> Status {
          if (!physical->exportable)
            return InvalidValue("the memory was not created for a file descriptor");
          return physical->pages->Export().transform(
              [&](int made) { *static_cast<int*>(descriptor) = made; });
        });
      });
}

// The pointer's value is the descriptor.
hipError_t hipMemImportFromShareableHandle(hipMemGenericAllocationHandle_t* handle,
                                           void* descriptor, hipMemAllocationHandleType type) {
  return Api(__func__, handle, descriptor, type)
      .Needs(descriptor)
      .Within(type, hipMemHandleTypePosixFileDescriptor, hipMemHandleTypePosixFileDescriptor)
      .Store(handle, [&](Thread& thread) {
        return thread.device()
            .backend()
            .address_space()
            .Import(static_cast<int>(std::bit_cast<intptr_t>(descriptor)))
            .transform([&](std::unique_ptr<backend::Pages> pages) {
              return Adopt(std::move(pages), thread.device(), 0, /*exportable=*/true);
            });
      });
}

hipError_t hipMemMap(void* pointer, size_t bytes, size_t offset,
                     hipMemGenericAllocationHandle_t handle, unsigned long long flags) {
  return Api(__func__, pointer, bytes, offset, handle, flags)
      .Within(offset, 0, 0)
      .Flags(flags, 0)([&](Thread& thread) {
        return Lasting<Handles>().Find(handle).and_then([&](const auto& physical) {
          return thread.platform().virtual_memory().Map(pointer, bytes, physical);
        });
      });
}

hipError_t hipMemUnmap(void* pointer, size_t bytes) {
  return Api(__func__, pointer, bytes)(
      [&](Thread& thread) { return thread.platform().virtual_memory().Unmap(pointer, bytes); });
}

hipError_t hipMemSetAccess(void* pointer, size_t bytes, const hipMemAccessDesc* list,
                           size_t count) {
  return Api(__func__, pointer, bytes, list, count)
      .Needs(list)
      .Positive(count)([&](Thread& thread) -> Status {
        for (const hipMemAccessDesc& wanted : std::span(list, count)) {
          const Result<Device*> device = thread.GetDevice(wanted.location);
          if (!device || static_cast<unsigned>(wanted.flags) > hipMemAccessFlagsProtReadWrite ||
              +wanted.flags == 2)
            return InvalidValue("there is no access {} for device {}", +wanted.flags,
                                wanted.location.id);
          if (Status set = thread.platform().virtual_memory().SetAccess(
                  pointer, bytes, **device, static_cast<backend::Access>(wanted.flags));
              !set)
            return set;
        }
        return {};
      });
}

hipError_t hipMemGetAccess(unsigned long long* flags, const hipMemLocation* location,
                           void* pointer) {
  return Api(__func__, flags, location, pointer).Needs(location).Store(flags, [&](Thread& thread) {
    return Both(thread.GetDevice(*location), thread.platform().virtual_memory().Find(pointer),
                [](const Device* device, auto& mapping) {
                  return Result<backend::Access>(mapping.access[device]);
                })
        .or_else(Recode<backend::Access>(Code::kInvalidDevice, Code::kInvalidValue));
  });
}

}  // extern "C"
}  // namespace tripod::hip
