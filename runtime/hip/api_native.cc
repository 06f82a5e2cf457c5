// What hipBLAS needs in order to use the library that is made for a device.

#include "runtime/hip/api.h"
#include "runtime/hip/private.h"

namespace tripod::hip {

using backend::NativeCalls;
static_assert(std::to_underlying(NativeCalls::kOnWorkers) == TripodDeviceTraits::kOnWorkers &&
              std::to_underlying(NativeCalls::kOnCudaStream) == TripodDeviceTraits::kOnCudaStream &&
              std::to_underlying(NativeCalls::kThroughHip) == TripodDeviceTraits::kThroughHip);

extern "C" {

int __tripod_device_traits(TripodDeviceTraits* traits) {
  return Api(__func__, traits).Store(traits, [](Thread& thread) {
    const backend::DeviceInfo& info = thread.device().info();
    return TripodDeviceTraits{info.runs_lanes_as_vectors,
                              static_cast<TripodDeviceTraits::NativeCalls>(info.native_calls)};
  });
}

int __tripod_enqueue_native(void* stream, const TripodNativeCall* call) {
  std::shared_ptr<void> data(call->data, call->release);
  return Api(__func__, stream, call)([&](Thread& thread) {
    return thread.GetStream(static_cast<hipStream_t>(stream)).and_then([&](const auto& found) {
      auto run = [run = call->run, data = std::move(data)](void* native, uint64_t piece) {
        return run(data.get(), native, piece);
      };
      return Submit(*found,
                    NativeWork{{call->name, call->pieces, std::move(run)}, &found->device()});
    });
  });
}

}  // extern "C"
}  // namespace tripod::hip
