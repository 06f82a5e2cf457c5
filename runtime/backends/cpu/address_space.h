// Virtual memory on the CPU.

#ifndef TRIPOD_RUNTIME_BACKENDS_CPU_ADDRESS_SPACE_H_
#define TRIPOD_RUNTIME_BACKENDS_CPU_ADDRESS_SPACE_H_

#include "runtime/backends/cpu/allocator.h"
#include "runtime/core/backend/address_space.h"

namespace tripod::cpu {

// Pages count against `allocator`'s capacity.
std::unique_ptr<backend::AddressSpace> CreateAddressSpace(Allocator& allocator);

}  // namespace tripod::cpu

#endif  // TRIPOD_RUNTIME_BACKENDS_CPU_ADDRESS_SPACE_H_
