// The little that measuring asks of HIP.

#include "tools/ulp/device.h"

#include <hip/hip_runtime_api.h>

namespace tripod::ulp {
namespace {

#ifdef __HIP_PLATFORM_NVIDIA__
constexpr char kLibrary[] = "CUDA on ";
#else
constexpr char kLibrary[] = "Tripod on ";
#endif

std::string Explain(hipError_t result) {
  return result == hipSuccess ? "" : hipGetErrorString(result);
}

}  // namespace

std::string RunOnDevice(const void* input, size_t input_bytes, void* output, size_t output_bytes,
                        const std::function<void(void*, void*)>& launch) {
  void* device_input = nullptr;
  void* device_output = nullptr;
  hipError_t result = hipMalloc(&device_input, input_bytes);
  if (result == hipSuccess) result = hipMalloc(&device_output, output_bytes);
  if (result == hipSuccess)
    result = hipMemcpy(device_input, input, input_bytes, hipMemcpyHostToDevice);
  if (result == hipSuccess) {
    launch(device_input, device_output);
    result = hipGetLastError();
  }
  if (result == hipSuccess)
    result = hipMemcpy(output, device_output, output_bytes, hipMemcpyDeviceToHost);
  hipFree(device_input);
  hipFree(device_output);
  return Explain(result);
}

std::string DescribeDevice(std::string& name) {
  int ordinal = 0;
  hipDeviceProp_t properties = {};
  hipError_t result = hipGetDevice(&ordinal);
  if (result == hipSuccess) result = hipGetDeviceProperties(&properties, ordinal);
  name = std::string(kLibrary) + properties.name;
  return Explain(result);
}

std::string CountDevices(int& count) { return Explain(hipGetDeviceCount(&count)); }
std::string UseDevice(int ordinal) { return Explain(hipSetDevice(ordinal)); }

}  // namespace tripod::ulp
