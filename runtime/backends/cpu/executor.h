// Runs blocks of a kernel on the calling thread.

#ifndef TRIPOD_RUNTIME_BACKENDS_CPU_EXECUTOR_H_
#define TRIPOD_RUNTIME_BACKENDS_CPU_EXECUTOR_H_

#include <cstdint>

#include "device_lib/targets/cpu_abi.h"
#include "runtime/backends/cpu/fault.h"
#include "runtime/core/backend/module.h"

namespace tripod::cpu {

inline constexpr uint32_t kSharedBytes = 64 << 10;

struct Grid {
  const KernelDescriptor* kernel;
  const char* name;
  const void* arguments;
  backend::Extent size;
  backend::Extent block;
  uint32_t warp_size;
  Fault* fault;
};

// Runs the blocks with linear indices from `first` up to `end`, or until there is a fault.
void RunBlocks(const Grid& grid, uint64_t first, uint64_t end);

}  // namespace tripod::cpu

#endif  // TRIPOD_RUNTIME_BACKENDS_CPU_EXECUTOR_H_
