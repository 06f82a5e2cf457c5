// Pools that processes share. Each allocation is shared by itself, so a pool's descriptor only has
// to be one.

#include <fcntl.h>

#include "runtime/hip/api.h"
#include "runtime/hip/pools.h"
#include "support/shared_file.h"

namespace tripod::hip {
namespace {

// Lets hipFree and hipFreeAsync close what has been imported.
struct Imports final : MemoryOwner {
  explicit Imports(Memory& all) : memory(all) {}

  Status Release(void* start, Stream* stream) override {
    return (stream ? stream->Synchronize() : Status()).and_then([&] {
      return memory.Free(start, Allocation::kOpened);
    });
  }

  Memory& memory;
};

Result<void*> Import(const Thread& thread, Device& device, const backend::SharedHandle& handle) {
  for (const auto& [name, state] : Lasting<Pools>().table.All()) {
    if (void* own = state->pool->Retain(handle)) return own;
  }
  static const auto& imports =
      *new std::shared_ptr<MemoryOwner>(std::make_shared<Imports>(thread.memory()));
  return device.backend().allocator().Open(handle).transform([&](std::span<std::byte> bytes) {
    thread.memory().Add({.start = bytes.data(),
                         .bytes = bytes.size(),
                         .origin = Allocation::kOpened,
                         .device = &device,
                         .owner = imports});
    return bytes.data();
  });
}

}  // namespace

extern "C" {

hipError_t hipMemPoolExportToShareableHandle(void* descriptor, hipMemPool_t pool,
                                             hipMemAllocationHandleType type, unsigned flags) {
  return Api(__func__, descriptor, pool, type, flags)
      .Needs(descriptor)
      .Within(type, hipMemHandleTypePosixFileDescriptor, hipMemHandleTypePosixFileDescriptor)
      .Flags(flags, 0)([&](Thread&) {
        return Lasting<Pools>().table.Find(pool).and_then([&](const auto& state) -> Status {
          if (!state->pool->is_shareable())
            return InvalidValue("the pool was not created for a file descriptor");
          return SharedFile::Create(1).transform(
              [&](SharedFile file) { *static_cast<int*>(descriptor) = file.Release(); });
        });
      });
}

// The pointer's value is the descriptor.
hipError_t hipMemPoolImportFromShareableHandle(hipMemPool_t* pool, void* descriptor,
                                               hipMemAllocationHandleType type, unsigned flags) {
  return Api(__func__, pool, descriptor, type, flags)
      .Needs(descriptor)
      .Within(type, hipMemHandleTypePosixFileDescriptor, hipMemHandleTypePosixFileDescriptor)
      .Flags(flags, 0)
      .Store(pool, [&](Thread& thread) -> Result<hipMemPool_t> {
        const auto number = static_cast<int>(std::bit_cast<intptr_t>(descriptor));
        if (fcntl(number, F_GETFD) < 0)
          return InvalidValue("{} is not an open file descriptor", number);
        return Lasting<Pools>().Create(thread, thread.device(), 0, PoolState::kImported);
      });
}

hipError_t hipMemPoolExportPointer(hipMemPoolPtrExportData* data, void* pointer) {
  return Api(__func__, data, pointer)
      .Store(data, [&](Thread& thread) -> Result<hipMemPoolPtrExportData> {
        const std::optional<Allocation> found = thread.memory().Find(pointer);
        const auto pool = found ? std::dynamic_pointer_cast<Pool>(found->owner.lock()) : nullptr;
        if (!pool) return InvalidValue("{} is not from a pool", pointer);
        return pool->Share(pointer).transform([](const backend::SharedHandle& handle) {
          return std::bit_cast<hipMemPoolPtrExportData>(handle);
        });
      });
}

hipError_t hipMemPoolImportPointer(void** pointer, hipMemPool_t pool,
                                   hipMemPoolPtrExportData* data) {
  return Api(__func__, pointer, pool, data).Needs(data).Store(pointer, [&](Thread& thread) {
    return Lasting<Pools>().table.Find(pool).and_then([&](const auto& state) {
      return Import(thread, state->pool->device(), std::bit_cast<backend::SharedHandle>(*data));
    });
  });
}

}  // extern "C"
}  // namespace tripod::hip
