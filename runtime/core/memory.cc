// The allocations of all devices, by address.

#include "runtime/core/memory.h"

namespace tripod {

Result<void*> Memory::Allocate(Device& device, size_t bytes, backend::MemoryKind kind,
                               unsigned flags) {
  if (bytes == 0) return nullptr;
  return device.backend().Allocate(bytes, kind).transform([&](void* pointer) {
    const std::scoped_lock lock(mutex_);
    allocations_[pointer] = {.start = static_cast<std::byte*>(pointer),
                             .bytes = bytes,
                             .kind = kind,
                             .device = &device,
                             .flags = flags};
    return pointer;
  });
}

Status Memory::Free(void* pointer) {
  if (!pointer) return {};
  std::unique_lock lock(mutex_);
  const auto found = allocations_.find(pointer);
  if (found == allocations_.end() || found->second.is_variable) {
    return InvalidValue("{} is not the start of an allocation", pointer);
  }
  const Allocation allocation = found->second;
  allocations_.erase(found);
  lock.unlock();

  const Status waited = allocation.device->Synchronize();
  const Status freed =
      allocation.device->backend().Free(pointer, allocation.bytes, allocation.kind);
  return waited ? freed : waited;
}

void Memory::Clear(const Device& device) {
  const std::scoped_lock lock(mutex_);
  std::erase_if(allocations_, [&](const auto& entry) {
    const Allocation& allocation = entry.second;
    if (allocation.device != &device) return false;
    if (allocation.is_variable && allocation.kind == backend::MemoryKind::kManaged) return false;
    // This fails only after a fault from which the reset that follows cannot recover.
    if (!allocation.is_variable)
      std::ignore = device.backend().Free(allocation.start, allocation.bytes, allocation.kind);
    return true;
  });
}

Result<void*> Memory::AllocateVariable(Device& device, size_t bytes) {
  return Allocate(device, bytes, backend::MemoryKind::kManaged).transform([&](void* pointer) {
    const std::scoped_lock lock(mutex_);
    allocations_[pointer].is_variable = true;
    return pointer;
  });
}

void Memory::AddVariable(Device& device, std::span<std::byte> variable) {
  const std::scoped_lock lock(mutex_);
  allocations_[variable.data()] = {
      .start = variable.data(), .bytes = variable.size(), .device = &device, .is_variable = true};
}

void Memory::Forget(const void* start) {
  const std::scoped_lock lock(mutex_);
  const auto found = allocations_.find(start);
  if (found != allocations_.end() && found->second.is_variable) allocations_.erase(found);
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
