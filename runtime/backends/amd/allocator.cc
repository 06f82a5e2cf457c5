// Memory on an AMD GPU. Without SVM, managed memory is pinned host memory, which stays there.

#include "runtime/backends/amd/allocator.h"

#include <bit>

#include "runtime/backends/amd/host_ranges.h"
#include "runtime/backends/amd/managed.h"
#include "runtime/backends/amd/peers.h"

namespace tripod::amd {
namespace {

using backend::Coherence;
using backend::MemoryKind;

Pool PoolFor(MemoryKind kind, Coherence coherence) {
  if (kind == MemoryKind::kHost || kind == MemoryKind::kManaged)
    return coherence == Coherence::kCoarse ? Pool::kHostCoarse : Pool::kHost;
  if (coherence == Coherence::kFine) return Pool::kDeviceFine;
  return coherence == Coherence::kUncached ? Pool::kDeviceUncached : Pool::kDevice;
}

bool Migrates(MemoryKind kind) { return kind == MemoryKind::kManaged && Hsa().has_svm; }

struct SharedMemory {
  hsa_amd_ipc_memory_t handle;
  uint64_t bytes;
  uint64_t allocated_bytes;  // As ROCR counts them.
  std::array<uint64_t, 2> unused;
};

class Allocator final : public backend::Allocator {
 public:
  explicit Allocator(const Agent& agent) : agent_(agent) {}

  Result<void*> Allocate(size_t bytes, MemoryKind kind) override {
    return AllocateWith(bytes, kind, Coherence::kUsual);
  }

  Result<void*> AllocateWith(size_t bytes, MemoryKind kind, Coherence coherence) override {
    if (Migrates(kind)) return AllocateManaged(agent_, bytes);
    const Pool pool = PoolFor(kind, coherence);
    return agent_.Allocate(bytes, pool).and_then([&](OwnedMemory memory) {
      return (agent_.IsOnHost(pool)
                  ? Status()
                  : Peers::Get().Add(agent_, memory.get(), bytes, kind == MemoryKind::kPooled))
          .transform([&] { return memory.release(); });
    });
  }

  Status Free(void* pointer, size_t bytes, MemoryKind kind) override {
    if (Migrates(kind)) {
      FreeManaged(pointer, bytes);
      return {};
    }
    Peers::Get().Remove(pointer);
    return Check(Hsa().hsa_amd_memory_pool_free(pointer), "freeing");
  }

  Result<uint64_t> FreeBytes() override {
    uint64_t bytes = 0;
    return Check(Hsa().hsa_agent_get_info(
                     agent_.handle, static_cast<hsa_agent_info_t>(HSA_AMD_AGENT_INFO_MEMORY_AVAIL),
                     &bytes),
                 "measuring memory")
        .transform([&] { return std::min(bytes, agent_.info.memory_bytes); });
  }

  Status Write(void* destination, const void* source, size_t bytes) override {
    return CopyNow(destination, source, bytes);
  }

  Status Register(void* pointer, size_t bytes) override {
    void* address = nullptr;
    return Check(Hsa().hsa_amd_memory_lock_to_pool(pointer, bytes, nullptr, 0,
                                                   agent_.pool(Pool::kHost), 0, &address),
                 "registering memory")
        .transform([&] {
          HostRanges::Get().Add(pointer,
                                {.on_gpu = static_cast<std::byte*>(address), .bytes = bytes});
        });
  }

  Status Unregister(void* pointer) override {
    HostRanges::Get().Remove(pointer);
    return Check(Hsa().hsa_amd_memory_unlock(pointer), "unregistering memory");
  }

  void* AddressOnDevice(const void* pointer) override { return HostRanges::Get().OnGpu(pointer); }

  Status Advise(const void* pointer, size_t bytes, backend::Advice advice, bool host) override {
    if (!Hsa().has_svm) return {};
    return AdviseManaged(pointer, bytes, advice, host ? agent_.cpu : agent_.handle);
  }

  Status SetCoherence(const void* pointer, size_t bytes, Coherence coherence) override {
    return Hsa().has_svm ? SetManagedCoherence(pointer, bytes, coherence) : Status();
  }

  Result<backend::SharedHandle> Share(void* pointer, size_t bytes) override {
    hsa_amd_pointer_info_t info = {.size = sizeof(info)};
    Hsa().hsa_amd_pointer_info(pointer, &info, nullptr, nullptr, nullptr);
    SharedMemory shared = {.bytes = bytes, .allocated_bytes = info.sizeInBytes};
    return Check(Hsa().hsa_amd_ipc_memory_create(pointer, shared.allocated_bytes, &shared.handle),
                 "sharing memory")
        .transform([&] { return std::bit_cast<backend::SharedHandle>(shared); });
  }

  Result<std::span<std::byte>> Open(const backend::SharedHandle& handle) override {
    const auto shared = std::bit_cast<SharedMemory>(handle);
    void* start = nullptr;
    return Check(Hsa().hsa_amd_ipc_memory_attach(&shared.handle, shared.allocated_bytes, 1,
                                                 &agent_.handle, &start),
                 "opening shared memory")
        .transform([&] { return std::span(static_cast<std::byte*>(start), shared.bytes); });
  }

  Status Close(std::span<std::byte> opened) override {
    return Check(Hsa().hsa_amd_ipc_memory_detach(opened.data()), "closing shared memory");
  }

 private:
  const Agent& agent_;
};

}  // namespace

std::unique_ptr<backend::Allocator> CreateAllocator(const Agent& agent) {
  return std::make_unique<Allocator>(agent);
}

}  // namespace tripod::amd
