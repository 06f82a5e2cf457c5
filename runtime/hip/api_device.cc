// Versions, and choosing, configuring, waiting for and resetting devices.

#include <hip/hip_version.h>

#include "runtime/hip/api.h"
#include "runtime/hip/pools.h"

namespace tripod::hip {
namespace {

Result<backend::Limit> LimitOf(hipLimit_t limit) {
  if (static_cast<unsigned>(limit) <= hipLimitMallocHeapSize)
    return static_cast<backend::Limit>(limit);
  return Fail(limit >= hipLimitRange ? Code::kInvalidValue : Code::kUnsupportedLimit,
              "the device has no limit {:#x}", +limit);
}

Status SetFlags(const Thread& thread, const Device& device, unsigned flags) {
  const unsigned schedule = flags & hipDeviceScheduleMask;
  if (std::popcount(schedule) > 1 || flags >= 2 * hipDeviceLmemResizeToMax)
    return InvalidValue("unknown device flags {:#x}", flags);
  return device.backend().SetWaiting(static_cast<backend::Waiting>(schedule)).transform([&] {
    thread.StateOf(device).flags = schedule;
  });
}

Status Reset(const Thread& thread, Device& device) {
  for (const auto& stream : device.streams()) LeaveCapture(*stream);
  for (const auto& [handle, stream] : thread.process().streams.All()) {
    if (&stream->device() == &device) std::ignore = thread.process().streams.Erase(handle);
  }
  DeviceState& state = thread.StateOf(device);
  for (uint64_t peers = state.peers.exchange(0); peers != 0; peers &= peers - 1) {
    std::ignore = device.backend().SetAccess(
        (*thread.GetDevice(std::countr_zero(peers)))->backend(), /*allowed=*/false);
  }
  state.flags = hipDeviceScheduleSpin;
  state.cache = hipFuncCachePreferNone;
  return thread.platform().Reset(device).transform([&] { ResetPools(device); });
}

}  // namespace

extern "C" {

hipError_t hipInit(unsigned flags) {
  return Api(__func__, flags).Flags(flags, 0)([&](Thread&) { return Status(); });
}

hipError_t hipRuntimeGetVersion(int* version) {
  return Api(__func__, version).Store(version, [&](Thread&) { return HIP_VERSION; });
}

hipError_t hipDriverGetVersion(int* version) {
  return Api(__func__, version).Store(version, [&](Thread&) { return HIP_VERSION; });
}

hipError_t hipGetDeviceCount(int* count) {
  StoreIfWanted(count, 0);  // Also when there is no device, which is an error.
  return Api(__func__, count).Store(count, [&](Thread& thread) {
    return thread.platform().device_count();
  });
}

hipError_t hipGetDevice(int* device) {
  return Api(__func__, device).Store(device, [&](Thread& thread) {
    return thread.device().ordinal();
  });
}

hipError_t hipSetDevice(int device) {
  return Api(__func__, device)([&](Thread& thread) {
    return thread.GetDevice(device).transform([&](Device* found) {
      thread.set_device(*found);
      thread.chose_device = true;
    });
  });
}

hipError_t hipSetValidDevices(int* devices, int count) {
  return Api(__func__, devices, count)([&](Thread& thread) -> Status {
    if (count < 0 || count > thread.platform().device_count() || (count != 0 && !devices))
      return InvalidValue("there is no list of {} devices", count);
    for (const int ordinal : std::span(devices, count)) {
      if (const auto found = thread.GetDevice(ordinal); !found) return Propagate(found);
    }
    if (!thread.chose_device) thread.set_device(**thread.GetDevice(count == 0 ? 0 : *devices));
    return {};
  });
}

hipError_t hipDeviceGet(hipDevice_t* device, int ordinal) {
  return Api(__func__, device, ordinal).Store(device, [&](Thread& thread) {
    return thread.GetDevice(ordinal).transform(&Device::ordinal);
  });
}

hipError_t hipDeviceSynchronize() {
  return Api(__func__)([&](Thread& thread) {
    return CheckNotCaptured(thread.device())
        .and_then([&] { return thread.device().Synchronize(); })
        .transform(TrimPools);
  });
}

hipError_t hipDeviceReset() {
  return Api(__func__)([&](Thread& thread) { return Reset(thread, thread.device()); });
}

hipError_t hipDevicePrimaryCtxReset(hipDevice_t device) {
  return Api(__func__, device)([&](Thread& thread) {
    return thread.GetDevice(device).and_then([&](Device* found) { return Reset(thread, *found); });
  });
}

hipError_t hipSetDeviceFlags(unsigned flags) {
  return Api(__func__,
             flags)([&](Thread& thread) { return SetFlags(thread, thread.device(), flags); });
}

hipError_t hipDevicePrimaryCtxSetFlags(hipDevice_t device, unsigned flags) {
  return Api(__func__, device, flags)([&](Thread& thread) {
    return thread.GetDevice(device).and_then(
        [&](Device* found) { return SetFlags(thread, *found, flags); });
  });
}

hipError_t hipGetDeviceFlags(unsigned* flags) {
  return Api(__func__, flags).Store(flags, [&](Thread& thread) {
    return thread.state().flags.load();
  });
}

hipError_t hipDeviceGetLimit(size_t* bytes, hipLimit_t limit) {
  return Api(__func__, bytes, limit).Store(bytes, [&](Thread& thread) {
    return LimitOf(limit).and_then(
        [&](backend::Limit which) { return thread.device().backend().GetLimit(which); });
  });
}

hipError_t hipDeviceSetLimit(hipLimit_t limit, size_t bytes) {
  return Api(__func__, limit, bytes)([&](Thread& thread) {
    return LimitOf(limit).and_then(
        [&](backend::Limit which) { return thread.device().backend().SetLimit(which, bytes); });
  });
}

hipError_t hipDeviceGetCacheConfig(hipFuncCache_t* config) {
  return Api(__func__, config).Store(config, [&](Thread& thread) {
    return thread.state().cache.load();
  });
}

hipError_t hipDeviceSetCacheConfig(hipFuncCache_t config) {
  return Api(__func__, config)
      .Within(config, hipFuncCachePreferNone,
              hipFuncCachePreferEqual)([&](Thread& thread) { thread.state().cache = config; });
}

hipError_t hipDeviceGetSharedMemConfig(hipSharedMemConfig* config) {
  return Api(__func__, config).Store(config, [&](Thread&) { return hipSharedMemBankSizeFourByte; });
}

hipError_t hipDeviceSetSharedMemConfig(hipSharedMemConfig config) {
  return Api(__func__, config)
      .Within(config, hipSharedMemBankSizeDefault, hipSharedMemBankSizeEightByte)([&](Thread&) {});
}

}  // extern "C"
}  // namespace tripod::hip
