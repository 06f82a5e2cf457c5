// Stream-ordered allocation.

#include "runtime/core/pool.h"

#include <algorithm>

namespace tripod {

Pool::~Pool() {
  for (auto& [bytes, block] : free_) {
    if (const auto stream = block.freed_in.lock()) std::ignore = stream->queue().Synchronize();
  }
  Trim(0);
}

// A stream is dropped only when it is idle. After a fault, nothing runs.
bool Pool::IsUnused(Block& block) {
  const auto stream = block.freed_in.lock();
  if (!stream) return true;
  if (block.after_free) return block.after_free->HasFired().value_or(true);
  if (stream->queue().IsIdle().value_or(true)) return true;
  block.after_free = stream->queue().Record(/*timed=*/false).value_or(nullptr);
  return false;
}

Result<void*> Pool::Grow(size_t bytes) {
  const auto allocate = [&]() -> Result<void*> {
    if (capacity_ == 0 || usage_.reserved.now + bytes <= capacity_)
      return device_.backend().allocator().Allocate(bytes, kind_);
    return Fail(Code::kOutOfMemory, "{} more bytes exceed the pool's limit of {}", bytes,
                capacity_);
  };
  return allocate()
      .or_else([&](const Error&) {
        Trim(0);
        return allocate();
      })
      .transform([&](void* start) {
        usage_.reserved.Add(bytes);
        return start;
      });
}

Result<void*> Pool::Allocate(size_t bytes, Stream& stream) {
  // Asking whether another stream is done costs a call of the driver.
  constexpr int kMostTries = 8;
  if (bytes == 0) return nullptr;
  if (bytes > device_.info().memory_bytes)
    return Fail(Code::kOutOfMemory, "{} bytes are more than the device has", bytes);
  const std::scoped_lock lock(mutex_);
  Result<void*> start = nullptr;
  size_t block_bytes = bytes;
  auto each = free_.lower_bound(bytes);
  for (int tries = 0; tries < kMostTries && each != free_.end() && each->first / 2 <= bytes;
       ++tries, ++each) {
    if (each->second.freed_in.lock().get() != &stream &&
        !(follows_events && stream.Follows(each->second.freed_at)) &&
        !(crosses_streams && IsUnused(each->second)))
      continue;
    start = each->second.start;
    block_bytes = each->first;
    free_.erase(each);
    break;
  }
  if (!*start) start = Grow(bytes);
  if (!start) return start;
  used_[*start] = {.bytes = bytes, .block_bytes = block_bytes};
  usage_.used.Add(bytes);
  if (!self_) self_ = shared_from_this();
  memory_.Add({.start = static_cast<std::byte*>(*start),
               .bytes = bytes,
               .origin = Allocation::kOwned,
               .device = &device_,
               .owner = self_});
  return start;
}

Status Pool::Release(void* start, Stream* stream) {
  // The null stream stands for the blocking ones too, once it has been told to wait for them.
  if (Status ordered = stream ? stream->Order() : Status(); !ordered) return ordered;
  std::shared_ptr<Pool> self;
  const std::scoped_lock lock(mutex_);
  if (const auto found = used_.find(start); found != used_.end() && found->second.retained-- != 0)
    return {};
  const auto use = used_.extract(start);
  if (!use) return InvalidValue("{} is not the start of an allocation", start);
  memory_.Forget(start);
  usage_.used.now -= use.mapped().bytes;
  const size_t bytes = use.mapped().block_bytes;
  if (used_.empty()) self = std::move(self_);
  if (device_.info().checks_memory) return Discard(start, bytes, stream);
  // In front of others of its size, where the same stream finds it first.
  free_.emplace_hint(free_.lower_bound(bytes), bytes,
                     Block{.start = start,
                           .freed_in = stream ? stream->weak_from_this() : std::weak_ptr<Stream>(),
                           .freed_at = stream ? stream->position() : Stream::Position()});
  if (!stream) Trim(threshold);
  return {};
}

Result<backend::SharedHandle> Pool::Share(void* start) {
  if (Status waited = device_.Synchronize(); !waited) return Propagate(waited);
  const std::scoped_lock lock(mutex_);
  const auto found = used_.find(start);
  if (found == used_.end() || !is_shareable())
    return InvalidValue("{} does not start an allocation of a pool that has a handle type", start);
  return device_.backend()
      .allocator()
      .Share(start, found->second.block_bytes)
      .transform(
          [&](const backend::SharedHandle& handle) { return *(found->second.shared = handle); });
}

void* Pool::Retain(const backend::SharedHandle& handle) {
  const std::scoped_lock lock(mutex_);
  const auto found =
      std::ranges::find_if(used_, [&](const auto& entry) { return entry.second.shared == handle; });
  if (found == used_.end()) return nullptr;
  ++found->second.retained;
  return found->first;
}

// A block that is used again would hide a use after its free. The host must not wait for the
// stream, which may be waiting for the host.
Status Pool::Discard(void* start, size_t bytes, Stream* stream) {
  usage_.reserved.now -= bytes;
  std::function<void()> release = device_.backend().allocator().PlanFree(start, bytes);
  if (stream && !stream->queue().IsIdle().value_or(true))
    return stream->queue().CallHost([release = std::move(release)](const Status&) { release(); });
  release();
  return {};
}

void Pool::Trim(size_t bytes) {
  std::erase_if(free_, [&](auto& entry) {
    if (usage_.reserved.now <= bytes || !IsUnused(entry.second)) return false;
    std::ignore = device_.backend().allocator().Free(entry.second.start, entry.first, kind_);
    usage_.reserved.now -= entry.first;
    return true;
  });
}

void Pool::TrimTo(size_t bytes) {
  const std::scoped_lock lock(mutex_);
  if (usage_.reserved.now > bytes) Trim(bytes);
}

void Pool::TrimToThreshold() { TrimTo(threshold); }

}  // namespace tripod
