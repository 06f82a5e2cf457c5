// The allocations of all devices, by address.

#include "runtime/core/memory.h"

#include <mutex>

namespace tripod {

Result<void*> Memory::Allocate(Allocation wanted) {
  if (wanted.bytes == 0) return nullptr;
  if (wanted.bytes > PTRDIFF_MAX)
    return Fail(Code::kOutOfMemory, "{} bytes are more than any device has", wanted.bytes);
  return wanted.source->backend()
      .allocator()
      .Allocate(wanted.bytes, wanted.kind)
      .transform([&](void* pointer) {
        wanted.start = static_cast<std::byte*>(pointer);
        if (wanted.kind == backend::MemoryKind::kManaged)
          wanted.advice = std::make_shared<Advice>();
        const std::scoped_lock lock(mutex_);
        wanted.serial = ++last_serial_;
        allocations_[pointer] = wanted;
        return pointer;
      });
}

Status Memory::GiveBack(const Allocation& allocation) {
  backend::Allocator& allocator = allocation.source->backend().allocator();
  if (allocation.origin == Allocation::kRegistered) return allocator.Unregister(allocation.start);
  if (allocation.origin == Allocation::kOpened)
    return allocator.Close({allocation.start, allocation.bytes});
  return allocator.Free(allocation.start, allocation.bytes, allocation.kind);
}

Status Memory::Free(void* pointer, Stream* stream) {
  if (!pointer) return {};
  const std::optional<Allocation> allocation = Find(pointer);
  const auto owner = allocation ? allocation->owner.lock() : nullptr;
  if (owner && stream) return owner->Release(pointer, stream);
  if (owner) {
    const Status waited = allocation->device->Synchronize();
    return owner->Release(pointer, nullptr).and_then([&] { return waited; });
  }
  return (stream && allocation ? stream->Synchronize() : Status()).and_then([&] {
    return Free(pointer, Allocation::kAllocated);
  });
}

Status Memory::Free(const void* pointer, Allocation::Origin origin) {
  std::unique_lock lock(mutex_);
  const auto found = allocations_.find(pointer);
  if (found == allocations_.end() || found->second.origin != origin) {
    return InvalidValue("{} is not the start of such an allocation", pointer);
  }
  const Allocation allocation = allocations_.extract(found).mapped();
  lock.unlock();
  const Status waited = allocation.device->Synchronize();
  const Status freed = GiveBack(allocation);
  return waited ? freed : waited;
}

void Memory::Clear(const Device& device) {
  std::vector<Allocation> leaving;
  std::unique_lock lock(mutex_);
  std::erase_if(allocations_, [&](const auto& entry) {
    const Allocation& allocation = entry.second;
    if (allocation.device != &device || allocation.origin == Allocation::kMapped) return false;
    if (allocation.origin == Allocation::kVariable)
      return allocation.kind != backend::MemoryKind::kManaged;
    leaving.push_back(allocation);
    return allocation.origin != Allocation::kOwned;
  });
  lock.unlock();
  // These fail only after a fault from which the reset that follows cannot recover.
  for (const Allocation& allocation : leaving) {
    if (const auto owner = allocation.owner.lock())
      std::ignore = owner->Release(allocation.start, nullptr);
    if (allocation.origin != Allocation::kOwned) std::ignore = GiveBack(allocation);
  }
}

bool Memory::Add(Allocation allocation) {
  const std::scoped_lock lock(mutex_);
  const auto after = allocations_.lower_bound(allocation.start + allocation.bytes);
  if (after != allocations_.begin()) {
    const Allocation& before = std::prev(after)->second;
    if (before.start + before.bytes > allocation.start) return false;
  }
  allocation.serial = ++last_serial_;
  allocations_.emplace_hint(after, allocation.start, std::move(allocation));
  return true;
}

void Memory::Forget(const void* start) {
  const std::scoped_lock lock(mutex_);
  allocations_.erase(start);
}

std::optional<Allocation> Memory::Find(const void* pointer) const {
  const std::shared_lock lock(mutex_);
  const auto after = allocations_.upper_bound(pointer);
  if (after == allocations_.begin()) return {};
  const Allocation& allocation = std::prev(after)->second;
  if (pointer >= allocation.start + allocation.bytes) return {};
  return allocation;
}

}  // namespace tripod
