// How many blocks of a kernel fit one compute unit at once.

#ifndef TRIPOD_RUNTIME_BACKENDS_AMD_OCCUPANCY_H_
#define TRIPOD_RUNTIME_BACKENDS_AMD_OCCUPANCY_H_

#include "runtime/backends/amd/agent.h"
#include "runtime/backends/amd/code_object.h"

namespace tripod::amd {

uint32_t Occupancy(const Agent& agent, const Kernel& kernel, uint32_t threads,
                   size_t dynamic_shared_bytes);

}  // namespace tripod::amd

#endif  // TRIPOD_RUNTIME_BACKENDS_AMD_OCCUPANCY_H_
