// The devices of this process, and their memory.

#ifndef TRIPOD_RUNTIME_CORE_PLATFORM_H_
#define TRIPOD_RUNTIME_CORE_PLATFORM_H_

#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "runtime/core/device.h"
#include "runtime/core/memory.h"

namespace tripod {

class Platform {
 public:
  // `selection` is a comma list of back ends, each of which must be present. An empty one means
  // every GPU that is found, else the CPU.
  static Result<std::unique_ptr<Platform>> Open(std::span<const backend::Backend> backends,
                                                std::string_view selection);

  [[nodiscard]] int device_count() const { return static_cast<int>(devices_.size()); }
  [[nodiscard]] Result<Device*> GetDevice(int ordinal) const;
  Memory& memory() { return memory_; }
  // Why GPUs that seem to be there were passed over.
  [[nodiscard]] const std::vector<std::string>& warnings() const { return warnings_; }

  // On a GPU if there is one, whose managed memory a CPU device can use too.
  Result<void*> AllocateManagedVariable(size_t bytes);

  // Frees all that is on `device`, and recovers it from a fault.
  Status Reset(Device& device);

 private:
  Status Add(const backend::Backend& backend);

  std::vector<std::unique_ptr<Device>> devices_;
  std::vector<std::string> warnings_;
  Memory memory_;
};

}  // namespace tripod

#endif  // TRIPOD_RUNTIME_CORE_PLATFORM_H_
