// What HIP keeps for the process, and for each thread.

#ifndef TRIPOD_RUNTIME_HIP_THREAD_H_
#define TRIPOD_RUNTIME_HIP_THREAD_H_

#include <hip/hip_runtime_api.h>

#include <memory>

#include "runtime/core/event.h"
#include "runtime/core/platform.h"
#include "runtime/hip/handles.h"

namespace tripod::hip {

// Made on first use and never destroyed, since static destructors may still call HIP.
struct Process {
  static const Result<Process*>& Get();

  std::unique_ptr<Platform> platform;
  HandleTable<hipStream_t, Stream> streams{"stream"};
  HandleTable<hipEvent_t, Event> events{"event"};
};

// Has no destructor either, for the same reason.
class Thread {
 public:
  static Thread& Current();

  // The rest of the class is valid once this has succeeded.
  Status Initialize();

  [[nodiscard]] Process& process() const { return *process_; }
  [[nodiscard]] Platform& platform() const { return *process_->platform; }
  [[nodiscard]] Memory& memory() const { return platform().memory(); }

  [[nodiscard]] Device& device() const { return *device_; }
  void set_device(Device& device) { device_ = &device; }

  // Also resolves the null, legacy and per-thread handles, for the current device.
  [[nodiscard]] Result<std::shared_ptr<Stream>> GetStream(hipStream_t handle) const;

  hipError_t last_error = hipSuccess;   // Until it is read.
  hipError_t last_result = hipSuccess;  // Of the latest call.

 private:
  Process* process_ = nullptr;
  Device* device_ = nullptr;
};

}  // namespace tripod::hip

#endif  // TRIPOD_RUNTIME_HIP_THREAD_H_
