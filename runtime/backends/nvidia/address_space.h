// Virtual memory on an NVIDIA GPU.

#ifndef TRIPOD_RUNTIME_BACKENDS_NVIDIA_ADDRESS_SPACE_H_
#define TRIPOD_RUNTIME_BACKENDS_NVIDIA_ADDRESS_SPACE_H_

#include "runtime/backends/nvidia/context.h"
#include "runtime/core/backend/address_space.h"

namespace tripod::nvidia {

std::unique_ptr<backend::AddressSpace> CreateAddressSpace(Context& context);

}  // namespace tripod::nvidia

#endif  // TRIPOD_RUNTIME_BACKENDS_NVIDIA_ADDRESS_SPACE_H_
