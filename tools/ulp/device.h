// The little that measuring asks of HIP. It stands apart so that nvcc can compile it.

#ifndef TRIPOD_TOOLS_ULP_DEVICE_H_
#define TRIPOD_TOOLS_ULP_DEVICE_H_

#include <cstddef>
#include <functional>
#include <string>

namespace tripod::ulp {

// Each returns an empty string, or what went wrong.

// Copies `input` to the device, calls `launch` with it and room for the output, and copies that
// back.
std::string RunOnDevice(const void* input, size_t input_bytes, void* output, size_t output_bytes,
                        const std::function<void(void* input, void* output)>& launch);

// Gives the current device's name, and whose math library runs on it.
std::string DescribeDevice(std::string& name);
std::string CountDevices(int& count);
std::string UseDevice(int ordinal);

}  // namespace tripod::ulp

#endif  // TRIPOD_TOOLS_ULP_DEVICE_H_
