// The devices of this process, and their memory.

#ifndef TRIPOD_RUNTIME_CORE_PLATFORM_H_
#define TRIPOD_RUNTIME_CORE_PLATFORM_H_

#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "runtime/core/device.h"
#include "runtime/core/memory.h"
#include "runtime/core/virtual_memory.h"

namespace tripod {

class Platform {
 public:
  // `selection` is a comma list of back ends, each of which must be present. An empty one means
  // every GPU that is found, else the CPU. Of their devices, it keeps those that `visible` lists by
  // number or UUID, up to the first that it does not know.
  static Result<std::unique_ptr<Platform>> Open(std::span<const backend::Backend> backends,
                                                std::string_view selection,
                                                std::optional<std::string_view> visible,
                                                bool cpu_beside_gpus = false);

  [[nodiscard]] int device_count() const { return static_cast<int>(devices_.size()); }
  [[nodiscard]] Result<Device*> GetDevice(int ordinal) const;
  Memory& memory() { return memory_; }
  VirtualMemory& virtual_memory() { return virtual_memory_; }
  // Why GPUs that seem to be there were passed over.
  [[nodiscard]] const std::vector<std::string>& warnings() const { return warnings_; }

  // Allocates for `device`. Host and managed memory come from a GPU if there is one, since a CPU
  // device can use that too.
  Result<void*> Allocate(Device& device, size_t bytes, backend::MemoryKind kind, unsigned flags = 0,
                         Allocation::Origin origin = Allocation::kAllocated,
                         backend::Coherence coherence = backend::Coherence::kUsual);
  [[nodiscard]] Device& SourceOfHostMemory(Device& device) const;

  // Frees all that is on `device`, and recovers it from a fault.
  Status Reset(Device& device);

 private:
  std::vector<std::unique_ptr<Device>> devices_;
  std::vector<std::string> warnings_;
  Memory memory_;
  VirtualMemory virtual_memory_{memory_};
};

}  // namespace tripod

#endif  // TRIPOD_RUNTIME_CORE_PLATFORM_H_
