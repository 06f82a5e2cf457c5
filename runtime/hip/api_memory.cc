// Allocating, registering and freeing memory.

#include "runtime/hip/api.h"
#include "runtime/hip/array.h"
#include "runtime/hip/registry.h"

namespace tripod::hip {
namespace {

using backend::Coherence;
using backend::MemoryKind;

constexpr unsigned kPlainHostFlags = hipHostMallocPortable | hipHostMallocMapped |
                                     hipHostMallocWriteCombined | hipHostMallocUncached;

// A failure leaves the pointer null.
Status Allocate(const Thread& thread, void*& pointer, size_t bytes, MemoryKind kind,
                unsigned flags = 0, Coherence coherence = Coherence::kUsual) {
  pointer = nullptr;
  return thread.platform()
      .Allocate(thread.device(), bytes, kind, flags, Allocation::kAllocated, coherence)
      .transform([&](void* start) {
        pointer = start;
        // Loading may wait for the device's work, of which there is none while it has no stream.
        if (thread.device().info().loading_waits && !thread.state().has_allocated.exchange(true) &&
            thread.device().streams().empty())
          Registry::Get().LoadAhead(thread.device());
      });
}

// The host reads and writes a signal's word. While a stream waited for it to, the host's first
// launch of a kernel would wait for that stream in turn.
Status AllocateSignal(const Thread& thread, void*& pointer) {
  return Allocate(thread, pointer, sizeof(uint64_t), MemoryKind::kHost).transform([&] {
    *static_cast<uint64_t*>(pointer) = 0;
    Device& device = thread.device();
    if (device.info().loading_waits &&
        thread.state().signal_epoch.exchange(device.epoch()) != device.epoch())
      Registry::Get().LoadBinaries(device);
  });
}

Status AllocateRows(const Thread& thread, void*& pointer, size_t& pitch, const hipExtent& extent) {
  const size_t padded = (extent.width + kPitchAlignment - 1) & -kPitchAlignment;
  size_t bytes = 0;
  if (padded < extent.width) return InvalidValue("the width {} overflows", extent.width);
  if (__builtin_mul_overflow(padded, extent.height, &bytes) ||
      __builtin_mul_overflow(bytes, extent.depth, &bytes)) {
    return Fail(Code::kOutOfMemory, "{} slices of {} rows of {} bytes overflow", extent.depth,
                extent.height, extent.width);
  }
  return Allocate(thread, pointer, bytes, MemoryKind::kDevice).transform([&] { pitch = padded; });
}

Coherence CoherenceOnDevice(unsigned flags) {
  if (flags == hipDeviceMallocFinegrained) return Coherence::kFine;
  return flags == hipDeviceMallocUncached ? Coherence::kUncached : Coherence::kUsual;
}

// Copies take the device's address of registered memory too.
void AddAlias(const Thread& thread, const Allocation& registered) {
  auto* alias = static_cast<std::byte*>(registered.OnDevice(registered.start));
  if (alias == registered.start) return;
  thread.memory().Add({.start = alias,
                       .bytes = registered.bytes,
                       .origin = Allocation::kAlias,
                       .device = registered.source,
                       .coherence = Coherence::kFine});
}

Result<Allocation> FindPinned(const Thread& thread, const void* pointer) {
  const std::optional<Allocation> allocation = thread.memory().Find(pointer);
  if (allocation && allocation->kind == MemoryKind::kHost) return *allocation;
  return InvalidValue("{} is not pinned host memory", pointer);
}

}  // namespace

extern "C" {

hipError_t hipMalloc(void** pointer, size_t bytes) {
  return Api(__func__, pointer, bytes).Needs(pointer).Unsafe()([&](Thread& thread) {
    return Allocate(thread, *pointer, bytes, MemoryKind::kDevice);
  });
}

hipError_t hipExtMallocWithFlags(void** pointer, size_t bytes, unsigned flags) {
  return Api(__func__, pointer, bytes, flags)
      .Needs(pointer)
      .Within(flags, hipDeviceMallocDefault, hipDeviceMallocContiguous)
      .Unsafe()([&](Thread& thread) -> Status {
        if (flags != hipMallocSignalMemory)
          return Allocate(thread, *pointer, bytes, MemoryKind::kDevice, flags,
                          CoherenceOnDevice(flags));
        if (bytes != sizeof(uint64_t)) return InvalidValue("a signal has 8 bytes, not {}", bytes);
        return AllocateSignal(thread, *pointer);
      });
}

hipError_t hipMallocPitch(void** pointer, size_t* pitch, size_t width, size_t height) {
  return Api(__func__, pointer, pitch, width, height)
      .Needs(pointer, pitch)
      .Unsafe()([&](Thread& thread) {
        return AllocateRows(thread, *pointer, *pitch, {width, height, 1});
      });
}

hipError_t hipMemAllocPitch(hipDeviceptr_t* pointer, size_t* pitch, size_t width, size_t height,
                            unsigned element_bytes) {
  return Api(__func__, pointer, pitch, width, height, element_bytes)
      .Needs(pointer, pitch)
      .Positive(width)
      .Positive(height)
      .Unsafe()([&](Thread& thread) -> Status {
        if (element_bytes != 4 && element_bytes != 8 && element_bytes != 16)
          return InvalidValue("an element has 4, 8 or 16 bytes, not {}", element_bytes);
        return AllocateRows(thread, *pointer, *pitch, {width, height, 1});
      });
}

hipError_t hipMalloc3D(hipPitchedPtr* rows, hipExtent extent) {
  return Api(__func__, rows, extent).Needs(rows).Unsafe()([&](Thread& thread) {
    *rows = {.xsize = extent.width, .ysize = extent.height};
    return AllocateRows(thread, rows->ptr, rows->pitch, extent);
  });
}

hipError_t hipMallocManaged(void** pointer, size_t bytes, unsigned flags) {
  return Api(__func__, pointer, bytes, flags)
      .Needs(pointer)
      .Positive(bytes)
      .Within(flags, hipMemAttachGlobal, hipMemAttachHost)
      .Unsafe()([&](Thread& thread) {
        return Allocate(thread, *pointer, bytes, MemoryKind::kManaged, flags);
      });
}

hipError_t hipFree(void* pointer) {
  return Api(__func__, pointer).Unsafe()([&](Thread& thread) {
    return thread.memory().Free(pointer);
  });
}

// Pinned memory is always portable and mapped.
hipError_t hipHostMalloc(void** pointer, size_t bytes, unsigned flags) {
  constexpr unsigned kCoherence = hipHostMallocCoherent | hipHostMallocNonCoherent;
  return Api(__func__, pointer, bytes, flags)
      .Needs(pointer)
      .Flags(flags, kPlainHostFlags | hipHostMallocNumaUser | kCoherence)
      .Unsafe()([&](Thread& thread) -> Status {
        if ((flags & kCoherence) == kCoherence)
          return InvalidValue("memory cannot be both coherent and not");
        return Allocate(
            thread, *pointer, bytes, MemoryKind::kHost, flags,
            (flags & hipHostMallocNonCoherent) != 0 ? Coherence::kCoarse : Coherence::kUsual);
      });
}

hipError_t hipHostAlloc(void** pointer, size_t bytes, unsigned flags) {
  return Api(__func__, pointer, bytes, flags)
      .Needs(pointer)
      .Flags(flags, kPlainHostFlags)
      .Unsafe()([&](Thread& thread) {
        return Allocate(thread, *pointer, bytes, MemoryKind::kHost, flags);
      });
}

hipError_t hipMallocHost(void** pointer, size_t bytes) {
  return hipHostMalloc(pointer, bytes, hipHostMallocDefault);
}

hipError_t hipMemAllocHost(void** pointer, size_t bytes) { return hipMallocHost(pointer, bytes); }

hipError_t hipHostFree(void* pointer) {
  return Api(__func__, pointer).Unsafe()([&](Thread& thread) -> Status {
    if (!pointer) return {};
    return FindPinned(thread, pointer).and_then([&](const Allocation&) {
      return thread.memory().Free(pointer);
    });
  });
}

hipError_t hipFreeHost(void* pointer) { return hipHostFree(pointer); }

hipError_t hipHostRegister(void* pointer, size_t bytes, unsigned flags) {
  constexpr unsigned kKnown = hipHostRegisterPortable | hipHostRegisterMapped |
                              hipHostRegisterIoMemory | hipHostRegisterReadOnly |
                              hipExtHostRegisterUncached;
  return Api(__func__, pointer, bytes, flags)
      .Needs(pointer)
      .Within(bytes, 1, PTRDIFF_MAX)
      .Flags(flags, kKnown)
      .Unsafe()([&](Thread& thread) -> Status {
        Device& source = thread.platform().SourceOfHostMemory(thread.device());
        const Allocation wanted = {.start = static_cast<std::byte*>(pointer),
                                   .bytes = bytes,
                                   .kind = MemoryKind::kHost,
                                   .origin = Allocation::kRegistered,
                                   .device = &thread.device(),
                                   .source = &source,
                                   .flags = flags};
        if (!thread.memory().Add(wanted)) {
          return Fail(Code::kAlreadyRegistered,
                      "the {} bytes at {} overlap memory that devices can use already", bytes,
                      pointer);
        }
        Status status = source.backend().allocator().Register(pointer, bytes);
        status ? AddAlias(thread, wanted) : thread.memory().Forget(pointer);
        return status;
      });
}

hipError_t hipHostUnregister(void* pointer) {
  return Api(__func__, pointer).Needs(pointer).Unsafe()([&](Thread& thread) {
    return thread.memory()
        .Free(pointer, Allocation::kRegistered)
        .or_else(Recode(Code::kInvalidValue, Code::kNotRegistered));
  });
}

hipError_t hipHostGetDevicePointer(void** device_pointer, void* host_pointer, unsigned flags) {
  return Api(__func__, device_pointer, host_pointer, flags)
      .Flags(flags, 0)
      .Store(device_pointer, [&](Thread& thread) {
        return FindPinned(thread, host_pointer).transform([&](const Allocation& found) {
          return found.OnDevice(host_pointer);
        });
      });
}

hipError_t hipHostGetFlags(unsigned* flags, void* pointer) {
  return Api(__func__, flags, pointer).Store(flags, [&](Thread& thread) {
    return FindPinned(thread, pointer).transform([](const Allocation& found) {
      return found.flags;
    });
  });
}

hipError_t hipMemGetInfo(size_t* free_bytes, size_t* total_bytes) {
  return Api(__func__, free_bytes, total_bytes)([&](Thread& thread) {
    return thread.device().backend().allocator().FreeBytes().transform([&](uint64_t available) {
      StoreIfWanted(free_bytes, available);
      StoreIfWanted(total_bytes, thread.device().info().memory_bytes);
    });
  });
}

}  // extern "C"
}  // namespace tripod::hip
