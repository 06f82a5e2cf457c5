// The back ends of this build.

#include "runtime/backends/backends.h"

#include "runtime/backends/amd/device.h"
#include "runtime/backends/cpu/device.h"
#include "runtime/backends/nvidia/device.h"

namespace tripod {

std::span<const backend::Backend> Backends() {
  static constexpr backend::Backend kBackends[] = {
      {.name = "amd", .is_gpu = true, .open = amd::OpenDevices},
      {.name = "nvidia", .is_gpu = true, .open = nvidia::OpenDevices},
      {.name = "cpu", .is_gpu = false, .open = cpu::OpenDevices},
  };
  return kBackends;
}

}  // namespace tripod
