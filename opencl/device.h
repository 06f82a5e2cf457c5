// The one platform, and its devices.

#ifndef TRIPOD_OPENCL_DEVICE_H_
#define TRIPOD_OPENCL_DEVICE_H_

#include <span>

#include "opencl/object.h"
#include "runtime/core/platform.h"

namespace tripod::opencl {

inline constexpr size_t kMaxImageSide = 16384;
inline constexpr size_t kMaxVolumeSide = 2048;  // And the most layers.
inline constexpr size_t kMaxImageBufferTexels = size_t{1} << 27;
inline constexpr size_t kBufferAlignment = 128;

struct Device : _cl_device_id {
  // Null if it is not one.
  static Device* Find(cl_device_id handle);

  [[nodiscard]] const backend::DeviceInfo& info() const { return core->info(); }
  [[nodiscard]] cl_device_type type() const {
    return info().shares_host_memory ? CL_DEVICE_TYPE_CPU : CL_DEVICE_TYPE_GPU;
  }
  [[nodiscard]] uint64_t most_bytes() const { return info().memory_bytes / 4; }

  tripod::Device* core;
};

cl_platform_id ThePlatform();
// Only for those who have a device.
Platform& Core();

Outcome<std::vector<cl_device_id>> DevicesOfType(cl_device_type type);

std::vector<cl_name_version> Versioned(std::span<const char* const> names, cl_version version);

}  // namespace tripod::opencl

#endif  // TRIPOD_OPENCL_DEVICE_H_
