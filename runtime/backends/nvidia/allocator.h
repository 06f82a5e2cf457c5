// Memory on an NVIDIA GPU.

#ifndef TRIPOD_RUNTIME_BACKENDS_NVIDIA_ALLOCATOR_H_
#define TRIPOD_RUNTIME_BACKENDS_NVIDIA_ALLOCATOR_H_

#include <memory>

#include "runtime/backends/nvidia/context.h"
#include "runtime/core/backend/allocator.h"

namespace tripod::nvidia {

std::unique_ptr<backend::Allocator> CreateAllocator(Context& context, uint64_t memory_bytes);

}  // namespace tripod::nvidia

#endif  // TRIPOD_RUNTIME_BACKENDS_NVIDIA_ALLOCATOR_H_
