// Device memory on the CPU.

#ifndef TRIPOD_RUNTIME_BACKENDS_CPU_ALLOCATOR_H_
#define TRIPOD_RUNTIME_BACKENDS_CPU_ALLOCATOR_H_

#include <atomic>
#include <map>
#include <mutex>

#include "runtime/core/backend/allocator.h"
#include "support/shared_file.h"

namespace tripod::cpu {

// Refuses to go beyond `capacity`, as a GPU would, instead of leaving that to the OOM killer. Each
// allocation has its pages to itself, so that it can be shared with another process later.
class Allocator final : public backend::Allocator {
 public:
  explicit Allocator(uint64_t capacity) : free_bytes_(capacity) {}

  Result<void*> Allocate(size_t bytes, backend::MemoryKind kind) override;
  Status Free(void* pointer, size_t bytes, backend::MemoryKind kind) override;
  std::function<void()> PlanFree(void* pointer, size_t bytes) override;
  Result<uint64_t> FreeBytes() override { return free_bytes_.load(); }
  Status Write(void* destination, const void* source, size_t bytes) override;

  // The device can use any of the host's memory, and there is nowhere else to keep it.
  Status Register(void* pointer, size_t bytes) override;
  Status Unregister(void* pointer) override;
  Status Advise(const void* /*pointer*/, size_t /*bytes*/, backend::Advice /*advice*/,
                bool /*host*/) override {
    return {};
  }

  Result<backend::SharedHandle> Share(void* pointer, size_t bytes) override;
  Result<std::span<std::byte>> Open(const backend::SharedHandle& handle) override;
  Status Close(std::span<std::byte> opened) override;

  // Counts memory that is mapped elsewhere against the capacity.
  Status Take(size_t bytes);
  void Return(size_t bytes) { free_bytes_ += bytes; }

 private:
  void* MapHugePages(size_t bytes);
  void Release(void* pointer, size_t bytes, uint32_t caller);

  std::atomic<uint64_t> free_bytes_;
  std::atomic<size_t> count_ = 0;
  std::mutex mutex_;                    // Guards `shared_`.
  std::map<void*, SharedFile> shared_;  // What lies under the allocations that have been shared.
};

}  // namespace tripod::cpu

#endif  // TRIPOD_RUNTIME_BACKENDS_CPU_ALLOCATOR_H_
