// What HIP keeps for the process, and for each thread.

#ifndef TRIPOD_RUNTIME_HIP_THREAD_H_
#define TRIPOD_RUNTIME_HIP_THREAD_H_

#include <hip/detail/api.h>

#include <deque>
#include <memory>

#include "runtime/core/event.h"
#include "runtime/core/graph/capture.h"
#include "runtime/core/graph_memory.h"
#include "runtime/core/platform.h"
#include "support/handles.h"

namespace tripod::hip {

// What the API keeps about a device.
struct DeviceState {
  DeviceState(Memory& memory, Device& device) : graph_memory(memory, device) {}

  GraphMemory graph_memory;
  std::atomic<uint64_t> peers = 0;  // A bit for each device that it has been let use.
  std::atomic<bool> has_allocated = false;
  std::atomic<uint64_t> signal_epoch = 0;  // The device's, when a signal was last allocated.
  std::atomic<unsigned> flags = hipDeviceScheduleSpin;
  // This is only remembered.
  std::atomic<hipFuncCache_t> cache = hipFuncCachePreferNone;
};

// Made on first use and never destroyed, since static destructors may still call HIP.
struct Process {
  static const Result<Process*>& Get();

  std::unique_ptr<Platform> platform;
  std::deque<DeviceState> devices;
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
  [[nodiscard]] DeviceState& state() const { return StateOf(*device_); }
  [[nodiscard]] DeviceState& StateOf(const Device& device) const {
    return process_->devices[device.ordinal()];
  }

  [[nodiscard]] Result<Device*> GetDevice(int ordinal) const {
    return platform().GetDevice(ordinal);
  }
  [[nodiscard]] Result<Device*> GetDevice(const hipMemLocation& location) const;
  [[nodiscard]] Result<std::shared_ptr<Event>> GetEvent(hipEvent_t handle) const {
    return process_->events.Find(handle);
  }
  // Also resolves the null, legacy and per-thread handles, for the current device.
  [[nodiscard]] Result<std::shared_ptr<Stream>> GetStream(hipStream_t handle) const;

  // Runs `work` in the stream, or captures it.
  template <typename W>
  Status Submit(hipStream_t handle, Result<W> work) const {
    if (!work) return Propagate(work);
    return GetStream(handle).and_then(
        [&](const auto& stream) { return tripod::Submit(*stream, *std::move(work)); });
  }

  hipError_t last_error = hipSuccess;   // Until it is read.
  hipError_t last_result = hipSuccess;  // Of the latest call.
  CaptureMode capture_mode = CaptureMode::kGlobal;
  bool null_is_own_stream = false;  // During a call of an _spt function.
  bool chose_device = false;

 private:
  Process* process_ = nullptr;
  Device* device_ = nullptr;
};

// A device has one context, which its number names.
inline constexpr uintptr_t kFirstContext = 0x100;
inline hipCtx_t ContextOf(const Device& device) {
  return std::bit_cast<hipCtx_t>(kFirstContext + device.ordinal());
}

}  // namespace tripod::hip

#endif  // TRIPOD_RUNTIME_HIP_THREAD_H_
