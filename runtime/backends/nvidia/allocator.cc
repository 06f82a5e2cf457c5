// Memory on an NVIDIA GPU.

#include "runtime/backends/nvidia/allocator.h"

#include <atomic>
#include <bit>

namespace tripod::nvidia {
namespace {

using backend::MemoryKind;

class Allocator final : public backend::Allocator {
 public:
  Allocator(Context& context, uint64_t memory_bytes)
      : context_(context), most_gaps_(memory_bytes / kBytesForEachGap) {}

  // The driver packs allocations, and where one ends as the next starts, a kernel's pointer might
  // be meant for either. A byte more keeps them apart, but may cost a page of 2 MiB.
  Result<void*> Allocate(size_t bytes, MemoryKind kind) override {
    const bool wants_gap = bytes % kPacking == 0 && live_ < most_gaps_ && kind != MemoryKind::kHost;
    Result<void*> start = AllocateExactly(wants_gap ? bytes + 1 : bytes, kind);
    if (!start && wants_gap) start = AllocateExactly(bytes, kind);
    if (start) ++live_;
    return start;
  }

  Status Free(void* pointer, size_t /*bytes*/, MemoryKind kind) override {
    --live_;
    return context_.Run("freeing", [&] {
      if (kind == MemoryKind::kHost) return Cuda().cuMemFreeHost(pointer);
      if (kind != MemoryKind::kPooled) return Cuda().cuMemFree(Address(pointer));
      return context_.AtOnce(
          [&](CUstream idle) { return Cuda().cuMemFreeAsync(Address(pointer), idle); });
    });
  }

  Result<uint64_t> FreeBytes() override {
    size_t available = 0;
    size_t total = 0;
    return context_.Run("measuring memory", [&] { return Cuda().cuMemGetInfo(&available, &total); })
        .transform([&] { return available; });
  }

  Status Write(void* destination, const void* source, size_t bytes) override {
    return context_.Write(Address(destination), source, bytes);
  }

  Status Register(void* pointer, size_t bytes) override {
    return context_.Within([&]() -> Status {
      constexpr unsigned kFlags = CU_MEMHOSTREGISTER_PORTABLE | CU_MEMHOSTREGISTER_DEVICEMAP;
      if (Status done =
              Check(Cuda().cuMemHostRegister(pointer, bytes, kFlags), "registering memory");
          !done)
        return done;
      CUdeviceptr address = 0;
      if (Cuda().cuMemHostGetDevicePointer(&address, pointer, 0) == CUDA_SUCCESS &&
          address == Address(pointer))
        return {};
      Cuda().cuMemHostUnregister(pointer);
      return Fail(Code::kNotSupported,
                  "the GPU cannot use registered memory at the host's address");
    });
  }

  Status Unregister(void* pointer) override {
    return context_.Run("unregistering memory",
                        [&] { return Cuda().cuMemHostUnregister(pointer); });
  }

  Status Advise(const void* pointer, size_t bytes, backend::Advice advice, bool host) override {
    return context_.Run("advising", [&] {
      return Cuda().cuMemAdvise(Address(pointer), bytes, static_cast<CUmem_advise>(advice),
                                host ? CU_DEVICE_CPU : context_.device());
    });
  }

  Result<backend::SharedHandle> Share(void* pointer, size_t /*bytes*/) override {
    CUipcMemHandle handle = {};
    return context_
        .Run("sharing memory", [&] { return Cuda().cuIpcGetMemHandle(&handle, Address(pointer)); })
        .transform([&] { return std::bit_cast<backend::SharedHandle>(handle); });
  }

  Result<std::span<std::byte>> Open(const backend::SharedHandle& handle) override {
    CUdeviceptr address = 0;
    size_t bytes = 0;
    return context_
        .Run("opening shared memory",
             [&] {
               return Cuda().cuIpcOpenMemHandle(&address, std::bit_cast<CUipcMemHandle>(handle),
                                                CU_IPC_MEM_LAZY_ENABLE_PEER_ACCESS);
             })
        .and_then([&] {
          return context_.Run("measuring shared memory", [&] {
            return Cuda().cuMemGetAddressRange(nullptr, &bytes, address);
          });
        })
        .transform([&] { return std::span(std::bit_cast<std::byte*>(address), bytes); });
  }

  Status Close(std::span<std::byte> opened) override {
    return context_.Run("closing shared memory",
                        [&] { return Cuda().cuIpcCloseMemHandle(Address(opened.data())); });
  }

 private:
  static constexpr size_t kPacking = 256;
  static constexpr uint64_t kBytesForEachGap = 512 << 20;

  Result<void*> AllocateExactly(size_t bytes, MemoryKind kind) {
    // In HIP, managed memory starts a page. The driver packs what is not whole pages.
    constexpr size_t kPage = 4096;
    void* host = nullptr;
    CUdeviceptr address = 0;
    return context_
        .Run("allocating",
             [&] {
               if (kind == MemoryKind::kDevice) return Cuda().cuMemAlloc(&address, bytes);
               if (kind == MemoryKind::kManaged)
                 return Cuda().cuMemAllocManaged(&address, (bytes + kPage - 1) & -kPage,
                                                 CU_MEM_ATTACH_GLOBAL);
               if (kind == MemoryKind::kHost)
                 return Cuda().cuMemHostAlloc(&host, bytes,
                                              CU_MEMHOSTALLOC_PORTABLE | CU_MEMHOSTALLOC_DEVICEMAP);
               return context_.AtOnce(
                   [&](CUstream idle) { return Cuda().cuMemAllocAsync(&address, bytes, idle); });
             })
        .transform([&] { return host ? host : std::bit_cast<void*>(address); });
  }
  Context& context_;
  uint64_t most_gaps_;
  std::atomic<uint64_t> live_ = 0;
};

}  // namespace

std::unique_ptr<backend::Allocator> CreateAllocator(Context& context, uint64_t memory_bytes) {
  return std::make_unique<Allocator>(context, memory_bytes);
}

}  // namespace tripod::nvidia
