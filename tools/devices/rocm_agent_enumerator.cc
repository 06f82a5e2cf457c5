// rocm_agent_enumerator: prints an --offload-arch for each device, which build systems pass on.

#include <getopt.h>
#include <hip/hip_runtime_api.h>

#include <cstdio>
#include <sstream>
#include <string>

#include "support/environment.h"
#include "support/file.h"
#include "support/text.h"

namespace {

constexpr char kHelp[] = R"(usage: rocm_agent_enumerator [-t GPU|CPU|ALL] [-name]

Prints gfx000 for the host, and then the processor that each device is or presents itself as.
If ROCM_TARGET_LST names a file, its targets stand in for the devices.

  -t     only the devices (GPU), only the host (CPU), or both
  -name  only the devices
)";

int Fail(const std::string& message) {
  std::fprintf(stderr, "rocm_agent_enumerator: error: %s\n", message.c_str());
  return 1;
}

int PrintListed(const std::string& path) {
  const auto text = tripod::ReadFile(path);
  if (!text) return Fail(text.error().message);
  std::istringstream words{std::string(tripod::WithoutByteOrderMark(*text))};
  for (std::string target; words >> target;) std::puts(target.c_str());
  return 0;
}

int PrintDevices() {
  int count = 0;
  hipError_t error = hipGetDeviceCount(&count);
  for (int device = 0; error == hipSuccess && device < count; ++device) {
    hipDeviceProp_t properties;
    error = hipGetDeviceProperties(&properties, device);
    if (error != hipSuccess) break;
    std::puts(properties.gcnArchName);
  }
  return error == hipSuccess ? 0 : Fail(hipGetErrorString(error));
}

}  // namespace

int main(int argc, char** argv) {
  constexpr option kNames[] = {
      {"name", no_argument, nullptr, 'n'}, {"help", no_argument, nullptr, 'h'}, {}};
  std::string type = "ALL";
  for (int letter; (letter = getopt_long_only(argc, argv, "t:h", kNames, nullptr)) != -1;) {
    if (letter == '?') return 1;
    if (letter == 'h') return std::fputs(kHelp, stdout) < 0 ? 1 : 0;
    type = letter == 't' ? optarg : "GPU";
  }
  if (type != "ALL" && type != "GPU" && type != "CPU")
    return Fail("-t is '" + type + "', but must be GPU, CPU or ALL");
  if (type != "GPU") std::puts("gfx000");
  if (type == "CPU") return 0;
  const std::string list(tripod::Environment("ROCM_TARGET_LST"));
  return list.empty() ? PrintDevices() : PrintListed(list);
}
