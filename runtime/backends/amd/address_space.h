// Virtual memory on an AMD GPU.

#ifndef TRIPOD_RUNTIME_BACKENDS_AMD_ADDRESS_SPACE_H_
#define TRIPOD_RUNTIME_BACKENDS_AMD_ADDRESS_SPACE_H_

#include <memory>

#include "runtime/backends/amd/agent.h"

namespace tripod::amd {

std::unique_ptr<backend::AddressSpace> CreateAddressSpace(const Agent& agent);

}  // namespace tripod::amd

#endif  // TRIPOD_RUNTIME_BACKENDS_AMD_ADDRESS_SPACE_H_
