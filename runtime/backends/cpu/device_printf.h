// printf for kernels.

#ifndef TRIPOD_RUNTIME_BACKENDS_CPU_DEVICE_PRINTF_H_
#define TRIPOD_RUNTIME_BACKENDS_CPU_DEVICE_PRINTF_H_

#include <string>
#include <string_view>

namespace tripod::cpu {

// `arguments` holds the values in order, each at its natural alignment.
std::string FormatPacked(std::string_view format, const void* arguments);

}  // namespace tripod::cpu

#endif  // TRIPOD_RUNTIME_BACKENDS_CPU_DEVICE_PRINTF_H_
