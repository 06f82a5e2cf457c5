// The processor that hiprtc compiles for. Most programs never need it, and may have no runtime.

#include "hiprtc/current_processor.h"

#include <dlfcn.h>
#include <hip/hip_runtime_api.h>

#include "compiler/client/compiler_library.h"
#include "formats/amd_target.h"

namespace tripod::rtc {

std::string CurrentProcessor() {
  void* runtime = dlopen("libamdhip64.so.7", RTLD_NOW | RTLD_NOLOAD);
  if (!runtime) runtime = dlopen(BesideCompiler("libamdhip64.so.7").c_str(), RTLD_NOW);
  int device = 0;
  hipDeviceProp_t properties = {};
  if (runtime &&
      reinterpret_cast<decltype(&hipGetDevice)>(dlsym(runtime, "hipGetDevice"))(&device) ==
          hipSuccess &&
      reinterpret_cast<decltype(&hipGetDeviceProperties)>(
          dlsym(runtime, "hipGetDevicePropertiesR0600"))(&properties, device) == hipSuccess) {
    return properties.gcnArchName;
  }
  return std::string(StandIns().front()->name);
}

}  // namespace tripod::rtc
