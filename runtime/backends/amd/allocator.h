// Memory on an AMD GPU.

#ifndef TRIPOD_RUNTIME_BACKENDS_AMD_ALLOCATOR_H_
#define TRIPOD_RUNTIME_BACKENDS_AMD_ALLOCATOR_H_

#include <memory>

#include "runtime/backends/amd/agent.h"

namespace tripod::amd {

std::unique_ptr<backend::Allocator> CreateAllocator(const Agent& agent);

}  // namespace tripod::amd

#endif  // TRIPOD_RUNTIME_BACKENDS_AMD_ALLOCATOR_H_
