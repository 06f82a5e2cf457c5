// A context: some devices, and memory that all of them can use.

#ifndef TRIPOD_OPENCL_CONTEXT_H_
#define TRIPOD_OPENCL_CONTEXT_H_

#include <condition_variable>
#include <list>

#include "opencl/device.h"

namespace tripod::opencl {

struct HeldCommand;

class Context : public Object<Context, _cl_context, CL_INVALID_CONTEXT> {
 public:
  Context(std::vector<cl_device_id> members, std::vector<cl_context_properties> given)
      : devices(std::move(members)), properties(std::move(given)) {}

  [[nodiscard]] bool Has(cl_device_id device) const {
    return std::ranges::contains(devices, device);
  }
  [[nodiscard]] Device& first() const { return *Device::Find(devices.front()); }
  [[nodiscard]] bool SharesHostMemory() const;
  [[nodiscard]] uint64_t MostBytes() const;

  // kDevice becomes managed memory if a GPU has company, and any kind is plain memory if there is
  // no GPU.
  [[nodiscard]] Outcome<std::byte*> Allocate(size_t bytes, backend::MemoryKind kind,
                                             unsigned flags = 0) const;
  // Waits for the work that the devices have been given.
  void Synchronize() const;

  Farewells farewells;
  const std::vector<cl_device_id> devices;
  const std::vector<cl_context_properties> properties;

  std::mutex mutex;  // Guards `held` and the state of the events. Commands are submitted under it.
  std::condition_variable released;
  std::list<std::shared_ptr<HeldCommand>> held;  // See queue.h.
};

}  // namespace tripod::opencl

#endif  // TRIPOD_OPENCL_CONTEXT_H_
