// Versions, and choosing, waiting for and resetting devices.

#include "runtime/hip/api.h"

namespace tripod::hip {
extern "C" {

hipError_t hipInit(unsigned flags) {
  return Api(__func__, flags)([&](Thread&) -> Status {
    if (flags != 0) return InvalidValue("flags is {:#x}, and must be 0", flags);
    return {};
  });
}

hipError_t hipRuntimeGetVersion(int* version) {
  return Api(__func__, version)([&](Thread&) -> Status {
    if (!version) return InvalidValue("version is null");
    *version = HIP_VERSION;
    return {};
  });
}

hipError_t hipDriverGetVersion(int* version) { return hipRuntimeGetVersion(version); }

hipError_t hipGetDeviceCount(int* count) {
  if (count) *count = 0;  // Also when there is no device, which is an error.
  return Api(__func__, count)([&](Thread& thread) -> Status {
    if (!count) return InvalidValue("count is null");
    *count = thread.platform().device_count();
    return {};
  });
}

hipError_t hipGetDevice(int* device) {
  return Api(__func__, device)([&](Thread& thread) -> Status {
    if (!device) return InvalidValue("device is null");
    *device = thread.device().ordinal();
    return {};
  });
}

hipError_t hipSetDevice(int device) {
  return Api(__func__, device)([&](Thread& thread) {
    return thread.platform().GetDevice(device).transform(
        [&](Device* found) { thread.set_device(*found); });
  });
}

hipError_t hipDeviceGet(hipDevice_t* device, int ordinal) {
  return Api(__func__, device, ordinal)([&](Thread& thread) -> Status {
    if (!device) return InvalidValue("device is null");
    return thread.platform()
        .GetDevice(ordinal)
        .transform(&Device::ordinal)
        .transform(StoreIn(device));
  });
}

hipError_t hipDeviceSynchronize() {
  return Api(__func__)([&](Thread& thread) { return thread.device().Synchronize(); });
}

hipError_t hipDeviceReset() {
  return Api(__func__)([&](Thread& thread) {
    thread.process().streams.RemoveIf(
        [&](const Stream& stream) { return &stream.device() == &thread.device(); });
    return thread.platform().Reset(thread.device());
  });
}

}  // extern "C"
}  // namespace tripod::hip
