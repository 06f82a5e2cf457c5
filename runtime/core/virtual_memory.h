// Reserved addresses, and the pages that are mapped into them.

#ifndef TRIPOD_RUNTIME_CORE_VIRTUAL_MEMORY_H_
#define TRIPOD_RUNTIME_CORE_VIRTUAL_MEMORY_H_

#include "runtime/core/memory.h"

namespace tripod {

struct PhysicalMemory {
  std::unique_ptr<backend::Pages> pages;
  Device* device;
  size_t bytes;  // 0 if it is another process's, and not known.
  bool exportable;
  // The API's name for it, and how many times that has been given out.
  uintptr_t handle = 0;
  int references = 0;
};

class VirtualMemory {
 public:
  explicit VirtualMemory(Memory& memory) : memory_(memory) {}

  // The addresses serve devices of the same back end as `device`.
  Result<void*> Reserve(Device& device, size_t bytes, size_t alignment, void* hint);
  Status Unreserve(void* start, size_t bytes);
  [[nodiscard]] bool IsReserved(const void* pointer) const;

  Status Map(void* start, size_t bytes, const std::shared_ptr<PhysicalMemory>& physical);
  // These two take whole mappings, of which there may be several side by side.
  Status Unmap(void* start, size_t bytes);
  Status SetAccess(void* start, size_t bytes, Device& device, backend::Access access);

  struct Mapping {
    size_t bytes;
    std::shared_ptr<PhysicalMemory> physical;
    std::map<const Device*, backend::Access> access;
  };
  [[nodiscard]] Result<Mapping> Find(const void* pointer) const;

 private:
  struct Reservation {
    size_t bytes;
    Device* device;
  };

  [[nodiscard]] Status CheckMapped(const std::byte* start, size_t bytes) const;

  Memory& memory_;
  mutable std::mutex mutex_;  // Guards the maps.
  std::map<const std::byte*, Reservation> reservations_;
  std::map<const std::byte*, Mapping> mappings_;
};

// Fails unless `value` is a multiple of the device's granularity.
Status CheckGranular(Device& device, const char* what, size_t value);

}  // namespace tripod

#endif  // TRIPOD_RUNTIME_CORE_VIRTUAL_MEMORY_H_
