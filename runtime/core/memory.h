// The allocations of all devices, by address.

#ifndef TRIPOD_RUNTIME_CORE_MEMORY_H_
#define TRIPOD_RUNTIME_CORE_MEMORY_H_

#include <cstddef>
#include <map>
#include <optional>
#include <shared_mutex>

#include "runtime/core/device.h"

namespace tripod {

struct Allocation {
  std::byte* start = nullptr;
  size_t bytes = 0;
  backend::MemoryKind kind = backend::MemoryKind::kDevice;
  Device* device = nullptr;
  unsigned flags = 0;  // The API's own, to be handed back.
  // A device variable, which its module owns.
  bool is_variable = false;
};

class Memory {
 public:
  // Gives null for no bytes.
  Result<void*> Allocate(Device& device, size_t bytes, backend::MemoryKind kind,
                         unsigned flags = 0);

  // Waits for the allocation's device first. Accepts null.
  Status Free(void* pointer);

  // Frees or forgets all that belongs to an idle device.
  void Clear(const Device& device);

  // Managed memory that belongs to the program, so that nothing but the process's end frees it.
  Result<void*> AllocateVariable(Device& device, size_t bytes);

  // Makes a device variable known, until Forget.
  void AddVariable(Device& device, std::span<std::byte> variable);
  void Forget(const void* start);

  // The allocation that `pointer` points into.
  [[nodiscard]] std::optional<Allocation> Find(const void* pointer) const;

 private:
  mutable std::shared_mutex mutex_;
  std::map<const void*, Allocation> allocations_;
};

}  // namespace tripod

#endif  // TRIPOD_RUNTIME_CORE_MEMORY_H_
