// Reserved addresses, and the pages that are mapped into them.

#include "runtime/core/virtual_memory.h"

#include <bit>

namespace tripod {
namespace {

// The entry whose range holds `pointer`, or the end.
auto Holding(auto& ranges, const void* pointer) {
  const auto* address = static_cast<const std::byte*>(pointer);
  const auto after = ranges.upper_bound(address);
  const bool holds =
      after != ranges.begin() && address < std::prev(after)->first + std::prev(after)->second.bytes;
  return holds ? std::prev(after) : ranges.end();
}

}  // namespace

Status CheckGranular(Device& device, const char* what, size_t value) {
  const size_t granularity = device.backend().address_space().granularity();
  if (value % granularity == 0) return {};
  return InvalidValue("the {} {:#x} is not a multiple of {:#x}", what, value, granularity);
}

Result<void*> VirtualMemory::Reserve(Device& device, size_t bytes, size_t alignment, void* hint) {
  backend::AddressSpace& space = device.backend().address_space();
  if (bytes == 0) return InvalidValue("the size is 0");
  if (alignment != 0 && !std::has_single_bit(alignment))
    return InvalidValue("the alignment {} is not a power of two", alignment);
  return CheckGranular(device, "size", bytes)
      .and_then(
          [&] { return space.Reserve(bytes, std::max(alignment, space.granularity()), hint); })
      .transform([&](void* start) {
        const std::scoped_lock lock(mutex_);
        reservations_[static_cast<std::byte*>(start)] = {.bytes = bytes, .device = &device};
        return start;
      });
}

Status VirtualMemory::Unreserve(void* start, size_t bytes) {
  const std::scoped_lock lock(mutex_);
  const auto found = reservations_.find(static_cast<std::byte*>(start));
  if (found == reservations_.end() || found->second.bytes != bytes)
    return InvalidValue("{} is not a reservation of {} bytes", start, bytes);
  if (mappings_.lower_bound(found->first) != mappings_.lower_bound(found->first + bytes))
    return InvalidValue("part of {} is still mapped", start);
  return reservations_.extract(found).mapped().device->backend().address_space().Unreserve(start,
                                                                                           bytes);
}

bool VirtualMemory::IsReserved(const void* pointer) const {
  const std::scoped_lock lock(mutex_);
  return Holding(reservations_, pointer) != reservations_.end();
}

Status VirtualMemory::Map(void* start, size_t bytes,
                          const std::shared_ptr<PhysicalMemory>& physical) {
  Device& device = *physical->device;
  auto* first = static_cast<std::byte*>(start);
  if (bytes == 0 || (physical->bytes != 0 && bytes > physical->bytes))
    return InvalidValue("{} bytes cannot be mapped of {}", bytes, physical->bytes);
  if (Status granular =
          CheckGranular(device, "address or size", bytes | reinterpret_cast<uintptr_t>(start));
      !granular)
    return granular;
  const std::scoped_lock lock(mutex_);
  // Reservations that adjoin serve as one.
  for (size_t covered = 0; covered < bytes;) {
    const auto reservation = Holding(reservations_, first + covered);
    if (reservation == reservations_.end() ||
        reservation->second.device->info().backend != device.info().backend) {
      return InvalidValue("{} bytes at {} were not reserved for the {} back end", bytes, start,
                          device.info().backend);
    }
    covered = reservation->first + reservation->second.bytes - first;
  }
  if (!memory_.Add(
          {.start = first, .bytes = bytes, .origin = Allocation::kMapped, .device = &device}))
    return InvalidValue("part of {} is mapped already", start);
  const Status mapped = device.backend().address_space().Map(start, bytes, *physical->pages);
  if (mapped) {
    mappings_[first] = {.bytes = bytes, .physical = physical};
  } else {
    memory_.Forget(start);
  }
  return mapped;
}

Status VirtualMemory::CheckMapped(const std::byte* start, size_t bytes) const {
  size_t covered = 0;
  for (auto each = mappings_.find(start);
       covered < bytes && each != mappings_.end() && each->first == start + covered; ++each) {
    covered += each->second.bytes;
  }
  if (covered == bytes && bytes != 0) return {};
  return InvalidValue("{} bytes at {} are not whole mappings", bytes,
                      static_cast<const void*>(start));
}

Status VirtualMemory::Unmap(void* start, size_t bytes) {
  // After a fault nothing runs, so the pages can go either way.
  if (const Result<Mapping> mapping = Find(start))
    std::ignore = mapping->physical->device->Synchronize();
  auto* first = static_cast<std::byte*>(start);
  const std::scoped_lock lock(mutex_);
  Status status = CheckMapped(first, bytes);
  for (size_t done = 0; status && done < bytes;) {
    const Mapping mapping = std::move(mappings_.extract(first + done).mapped());
    memory_.Forget(first + done);
    status = mapping.physical->device->backend().address_space().Unmap(first + done, mapping.bytes);
    done += mapping.bytes;
  }
  return status;
}

Status VirtualMemory::SetAccess(void* start, size_t bytes, Device& device, backend::Access access) {
  auto* first = static_cast<std::byte*>(start);
  const std::scoped_lock lock(mutex_);
  Status status = CheckMapped(first, bytes);
  for (size_t done = 0; status && done < bytes;) {
    Mapping& mapping = mappings_.at(first + done);
    if (mapping.physical->device->info().backend != device.info().backend) {
      return Fail(Code::kInvalidDevice, "device {} cannot use another back end's memory",
                  device.ordinal());
    }
    status = device.backend()
                 .address_space()
                 .SetAccess(first + done, mapping.bytes, access)
                 .transform([&] { mapping.access[&device] = access; });
    done += mapping.bytes;
  }
  return status;
}

Result<VirtualMemory::Mapping> VirtualMemory::Find(const void* pointer) const {
  const std::scoped_lock lock(mutex_);
  const auto found = Holding(mappings_, pointer);
  if (found == mappings_.end()) return InvalidValue("{} is not mapped", pointer);
  return found->second;
}

}  // namespace tripod
