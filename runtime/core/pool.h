// Stream-ordered allocation.

#ifndef TRIPOD_RUNTIME_CORE_POOL_H_
#define TRIPOD_RUNTIME_CORE_POOL_H_

#include <unordered_map>

#include "runtime/core/memory.h"
#include "runtime/core/usage.h"

namespace tripod {

// Keeps what is freed, to hand it out again. A block goes back at once to the stream that freed it,
// and to another only once the first is seen to be past it, or the other has waited for an event
// that came after. So a pool makes no stream wait. A pool
// lives while any of its memory is in use.
class Pool final : public MemoryOwner, public std::enable_shared_from_this<Pool> {
 public:
  // With a `capacity` of 0, there is none.
  Pool(Memory& memory, Device& device, size_t capacity, bool is_shareable)
      : memory_(memory),
        device_(device),
        capacity_(capacity),
        kind_(is_shareable ? backend::MemoryKind::kDevice : backend::MemoryKind::kPooled) {}
  Pool(const Pool&) = delete;
  ~Pool() override;

  [[nodiscard]] Device& device() const { return device_; }

  Result<void*> Allocate(size_t bytes, Stream& stream);
  Status Release(void* start, Stream* stream) override;

  [[nodiscard]] bool is_shareable() const { return kind_ == backend::MemoryKind::kDevice; }
  // Names an allocation of a shareable pool to another process, after waiting for the device.
  Result<backend::SharedHandle> Share(void* start);
  // If the handle is of an allocation of this pool, that now takes one more Release. Else null.
  void* Retain(const backend::SharedHandle& handle);

  // Gives unused blocks back to the device, until it holds no more than `bytes` or none is left.
  void TrimTo(size_t bytes);
  // For when the host has waited for the device.
  void TrimToThreshold();

  // Calls `visit` with the usage, under the pool's lock.
  template <typename Visit>
  auto WithUsage(Visit visit) {
    const std::scoped_lock lock(mutex_);
    return visit(usage_);
  }

  std::atomic<uint64_t> threshold = 0;
  std::atomic<bool> crosses_streams = true;
  std::atomic<bool> follows_events = true;

 private:
  struct Block {
    void* start;
    std::weak_ptr<Stream> freed_in;
    Stream::Position freed_at;
    std::shared_ptr<backend::Signal> after_free;  // Recorded only once another stream asks.
  };
  struct Use {
    size_t bytes;
    size_t block_bytes;
    std::optional<backend::SharedHandle> shared;
    int retained = 0;
  };

  static bool IsUnused(Block& block);
  Status Discard(void* start, size_t bytes, Stream* stream);
  void Trim(size_t bytes);
  Result<void*> Grow(size_t bytes);

  Memory& memory_;
  Device& device_;
  size_t capacity_;
  backend::MemoryKind kind_;
  std::mutex mutex_;  // Guards the rest.
  std::multimap<size_t, Block> free_;
  std::unordered_map<void*, Use> used_;
  MemoryUsage usage_;
  std::shared_ptr<Pool> self_;
};

}  // namespace tripod

#endif  // TRIPOD_RUNTIME_CORE_POOL_H_
