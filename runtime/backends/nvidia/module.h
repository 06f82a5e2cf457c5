// A program's code on an NVIDIA GPU: a PTX module for each group, and for each kernel outside one.

#ifndef TRIPOD_RUNTIME_BACKENDS_NVIDIA_MODULE_H_
#define TRIPOD_RUNTIME_BACKENDS_NVIDIA_MODULE_H_

#include <memory>

#include "runtime/backends/nvidia/context.h"
#include "runtime/core/backend/device.h"
#include "support/align.h"

namespace tripod::nvidia {

struct Kernel : backend::Kernel {
  // What to ask the driver for, when a launch wants `bytes` of dynamic shared memory.
  [[nodiscard]] uint32_t DynamicBytes(size_t bytes) const {
    return moved_bytes == 0 ? bytes : AlignUp(bytes, kMovedSharedAlignment) + moved_bytes;
  }

  [[nodiscard]] uint32_t BlocksAlongX(const backend::Extent& grid) const {
    return merged_blocks == 0 ? grid[0] : merged_blocks;
  }

  CUfunction function = nullptr;
  uint32_t merged_blocks = 0;
  uint32_t moved_bytes = 0;  // Of static shared memory, which the driver takes for dynamic.
  bool awaits_earlier_grid = false;
};

std::unique_ptr<backend::Module> CreateModule(Context& context, const backend::DeviceInfo& device,
                                              const backend::CodeSource& source,
                                              std::span<const std::string> targets);

// Gives the comments of `ptx` that are for the runtime, a zero, and its machine code.
Result<std::string> Assemble(Context& context, std::string ptx);

}  // namespace tripod::nvidia

#endif  // TRIPOD_RUNTIME_BACKENDS_NVIDIA_MODULE_H_
