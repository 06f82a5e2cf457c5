// The allocations of all devices, by address.

#include "runtime/core/memory.h"

#include <bit>
#include <cstring>
#include <mutex>
#include <ranges>

namespace tripod {

void* Allocation::OnDevice(const void* pointer) const {
  return origin == kRegistered ? source->backend().allocator().AddressOnDevice(pointer)
                               : const_cast<void*>(pointer);
}

Result<void*> Memory::Allocate(Allocation wanted) {
  if (wanted.bytes == 0) return nullptr;
  if (wanted.bytes > PTRDIFF_MAX)
    return Fail(Code::kOutOfMemory, "{} bytes are more than any device has", wanted.bytes);
  return wanted.source->backend()
      .allocator()
      .AllocateWith(wanted.bytes, wanted.kind, wanted.coherence)
      .transform([&](void* pointer) {
        wanted.start = static_cast<std::byte*>(pointer);
        if (wanted.kind == backend::MemoryKind::kManaged)
          wanted.advice = std::make_shared<Advice>();
        const std::scoped_lock lock(mutex_);
        Insert(wanted);
        return pointer;
      });
}

void Memory::Insert(Allocation allocation) {
  Erase(allocation.start);  // The program may have freed memory that was still registered.
  allocation.serial = ++last_serial_;
  index_.Add(allocations_.emplace(allocation.start, allocation).first->second);
}

void Memory::Erase(const void* start) {
  const auto node = allocations_.extract(start);
  if (!node) return;
  index_.Remove(node.mapped());
  erasures_.store(erasures() + 1, std::memory_order_relaxed);
}

Status Memory::GiveBack(const Allocation& allocation) {
  backend::Allocator& allocator = allocation.source->backend().allocator();
  if (allocation.origin == Allocation::kAlias) return {};
  if (allocation.origin == Allocation::kRegistered) {
    if (void* alias = allocation.OnDevice(allocation.start); alias != allocation.start)
      Forget(alias);
    return allocator.Unregister(allocation.start);
  }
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
  const Allocation allocation = found->second;
  Erase(pointer);
  lock.unlock();
  const Status waited = allocation.device->Synchronize();
  const Status freed = GiveBack(allocation);
  return waited ? freed : waited;
}

void Memory::Clear(const Device& device) {
  std::vector<Allocation> leaving;
  std::unique_lock lock(mutex_);
  for (auto next = allocations_.begin(); next != allocations_.end();) {
    const Allocation allocation = next++->second;
    if (allocation.device != &device || allocation.origin == Allocation::kMapped) continue;
    const bool is_variable = allocation.origin == Allocation::kVariable;
    if (!is_variable) leaving.push_back(allocation);
    if (is_variable ? allocation.kind != backend::MemoryKind::kManaged
                    : allocation.origin != Allocation::kOwned)
      Erase(allocation.start);
  }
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
  Insert(std::move(allocation));
  return true;
}

void Memory::Forget(const void* start) {
  const std::scoped_lock lock(mutex_);
  Erase(start);
}

void Memory::SetSynchronous(const void* start, bool is_synchronous) {
  const std::scoped_lock lock(mutex_);
  if (const auto found = allocations_.find(start); found != allocations_.end())
    found->second.is_synchronous = is_synchronous;
}

Status Memory::WriteDescriptor(void* start, std::span<const std::byte> descriptor) {
  const auto rest = descriptor.subspan(sizeof(void*));
  auto constants = std::make_shared<Constants>(
      sizeof(void*) / sizeof(uint32_t), std::vector<uint32_t>(rest.size() / sizeof(uint32_t)));
  std::memcpy(constants->words.data(), rest.data(), std::span(constants->words).size_bytes());
  std::unique_lock lock(mutex_);
  const auto found = allocations_.find(start);
  if (found == allocations_.end()) return InvalidValue("{} has been freed", start);
  found->second.constants = std::move(constants);
  Device* source = found->second.source;
  lock.unlock();
  return source->backend().allocator().Write(start, descriptor.data(), descriptor.size());
}

std::shared_ptr<const Constants> Memory::ConstantsAt(const void* pointer) const {
  const std::scoped_lock lock(mutex_);
  const Allocation* found = index_.Find(pointer);
  return found && found->start == pointer ? found->constants : nullptr;
}

std::optional<Allocation> Memory::Find(const void* pointer) const {
  return Inspect(pointer, [](const Allocation* found) {
    return found ? std::optional(*found) : std::nullopt;
  });
}

uint64_t Memory::SerialOf(const void* pointer) const {
  const std::scoped_lock lock(mutex_);
  const Allocation* found = index_.Find(pointer);
  if (!found || found->start == pointer) {
    const Allocation* ended =
        index_.Find(std::bit_cast<void*>(std::bit_cast<uintptr_t>(pointer) - 1));
    if (found && ended) return 0;
    if (ended) found = ended;
  }
  const bool is_plain =
      found && (found->origin == Allocation::kAllocated || found->origin == Allocation::kOwned);
  return is_plain ? found->serial : 0;
}

std::vector<Allocation> Memory::All() const {
  const std::scoped_lock lock(mutex_);
  const auto all = std::views::values(allocations_);
  return {all.begin(), all.end()};
}

}  // namespace tripod
