// Commands in the driver's terms, for queues and graphs alike.

#ifndef TRIPOD_RUNTIME_BACKENDS_NVIDIA_COMMANDS_H_
#define TRIPOD_RUNTIME_BACKENDS_NVIDIA_COMMANDS_H_

#include <vector>

#include "runtime/backends/nvidia/context.h"
#include "runtime/core/backend/commands.h"

namespace tripod::nvidia {

CUDA_MEMCPY3D Describe(const backend::Copy& copy);

// The address of each of a launch's arguments.
std::vector<void*> AddressesOf(const backend::Launch& launch);

// A launch that does `operation`, and refers to it. The driver's own operations have no mask, and
// compare as signed numbers.
Result<backend::Launch> AsLaunch(Context& context, const backend::WordOperation& operation);

}  // namespace tripod::nvidia

#endif  // TRIPOD_RUNTIME_BACKENDS_NVIDIA_COMMANDS_H_
