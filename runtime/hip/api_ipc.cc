// Memory and events that processes share.

#include <unistd.h>

#include <cstring>
#include <map>

#include "runtime/hip/api.h"

namespace tripod::hip {
namespace {

struct SharedMemory {
  struct Opened {
    backend::SharedHandle handle;
    int times = 0;
  };

  std::mutex mutex;                              // Guards the maps.
  std::map<backend::SharedHandle, pid_t> given;  // A child that was forked may open them.
  std::map<void*, Opened> opened;
};

}  // namespace

extern "C" {

hipError_t hipIpcGetMemHandle(hipIpcMemHandle_t* handle, void* pointer) {
  return Api(__func__, handle, pointer)
      .Store(handle, [&](Thread& thread) -> Result<hipIpcMemHandle_t> {
        const std::optional<Allocation> found = thread.memory().Find(pointer);
        if (!found || found->kind != backend::MemoryKind::kDevice ||
            found->origin != Allocation::kAllocated)
          return InvalidValue("{} is not from hipMalloc", pointer);
        return found->device->Synchronize()
            .and_then([&] {
              return found->device->backend().allocator().Share(found->start, found->bytes);
            })
            .transform([](const backend::SharedHandle& made) {
              auto& shared = Lasting<SharedMemory>();
              const std::scoped_lock lock(shared.mutex);
              shared.given[made] = getpid();
              return std::bit_cast<hipIpcMemHandle_t>(made);
            });
      });
}

hipError_t hipIpcOpenMemHandle(void** pointer, hipIpcMemHandle_t handle, unsigned flags) {
  return Api(__func__, pointer, handle, flags)
      .Flags(flags, hipIpcMemLazyEnablePeerAccess)
      .Store(pointer, [&](Thread& thread) -> Result<void*> {
        const auto name = std::bit_cast<backend::SharedHandle>(handle);
        auto& shared = Lasting<SharedMemory>();
        const std::scoped_lock lock(shared.mutex);
        if (shared.given.contains(name) && shared.given[name] == getpid())
          return Fail(Code::kInvalidContext, "the handle is of this process");
        for (auto& [start, opened] : shared.opened) {
          if (opened.handle != name || !thread.memory().Find(start)) continue;
          ++opened.times;
          return start;
        }
        return thread.device().backend().allocator().Open(name).transform(
            [&](std::span<std::byte> bytes) -> void* {
              thread.memory().Add({.start = bytes.data(),
                                   .bytes = bytes.size(),
                                   .origin = Allocation::kOpened,
                                   .device = &thread.device()});
              shared.opened[bytes.data()] = {.handle = name, .times = 1};
              return bytes.data();
            });
      });
}

hipError_t hipIpcCloseMemHandle(void* pointer) {
  return Api(__func__, pointer)([&](Thread& thread) -> Status {
    auto& shared = Lasting<SharedMemory>();
    const std::scoped_lock lock(shared.mutex);
    const auto found = shared.opened.find(pointer);
    if (found == shared.opened.end())
      return InvalidValue("{} is not from hipIpcOpenMemHandle", pointer);
    if (--found->second.times != 0) return {};
    shared.opened.erase(found);
    return thread.memory().Free(pointer, Allocation::kOpened);
  });
}

hipError_t hipIpcGetEventHandle(hipIpcEventHandle_t* handle, hipEvent_t event) {
  return Api(__func__, handle, event).Needs(event).Store(handle, [&](Thread& thread) {
    return thread.GetEvent(event).and_then([](const auto& found) -> Result<hipIpcEventHandle_t> {
      if (!found->shared())
        return Fail(Code::kInvalidConfiguration, "the event lacks the flag hipEventInterprocess");
      const SharedFile::Name name = found->shared()->name();
      hipIpcEventHandle_t made = {};
      std::memcpy(&made, &name, sizeof(name));
      return made;
    });
  });
}

hipError_t hipIpcOpenEventHandle(hipEvent_t* event, hipIpcEventHandle_t handle) {
  return Api(__func__, event, handle).Store(event, [&](Thread& thread) -> Result<hipEvent_t> {
    SharedFile::Name name = {};
    std::memcpy(&name, &handle, sizeof(name));
    if (name.process == getpid())
      return Fail(Code::kInvalidContext, "the handle is of this process");
    return SharedEvent::Open(name).transform([&](std::shared_ptr<SharedEvent> shared) {
      return thread.process().events.Add(
          std::make_shared<Event>(thread.device(), /*timed=*/false, std::move(shared)));
    });
  });
}

}  // extern "C"
}  // namespace tripod::hip
