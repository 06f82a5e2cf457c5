// Memory that the host writes and a queue lends to its commands.

#include "runtime/backends/amd/arena.h"
#include "support/align.h"

namespace tripod::amd {

Result<std::shared_ptr<std::byte>> ChunkPool::Take() {
  const auto lend = [this](OwnedMemory chunk) {
    return std::shared_ptr<std::byte>(static_cast<std::byte*>(chunk.release()), [this](void* back) {
      constexpr size_t kMostSpare = 16;
      OwnedMemory owned(back);
      const std::scoped_lock lock(mutex_);
      if (spare_.size() < kMostSpare) spare_.push_back(std::move(owned));
    });
  };
  std::unique_lock lock(mutex_);
  if (spare_.empty()) {
    lock.unlock();
    return agent_.Allocate(chunk_bytes_, pool_).transform(lend);
  }
  OwnedMemory chunk = std::move(spare_.back());
  spare_.pop_back();
  return lend(std::move(chunk));
}

Result<std::shared_ptr<std::byte>> Arena::Take(size_t bytes) {
  constexpr size_t kAlignment = 256;
  if (bytes > pool_.chunk_bytes())
    return InvalidValue("{} bytes of arguments exceed the limit of {}", bytes, pool_.chunk_bytes());
  bytes = AlignUp(std::max(bytes, size_t{1}), kAlignment);
  if (!chunk_ || used_ + bytes > pool_.chunk_bytes()) {
    Result<std::shared_ptr<std::byte>> next = pool_.Take();
    if (!next) return next;
    chunk_ = *std::move(next);
    used_ = 0;
  }
  return std::shared_ptr<std::byte>(chunk_, chunk_.get() + std::exchange(used_, used_ + bytes));
}

}  // namespace tripod::amd
