// Kernels, with the arguments that have been set.

#ifndef TRIPOD_OPENCL_KERNEL_H_
#define TRIPOD_OPENCL_KERNEL_H_

#include "opencl/memory.h"
#include "opencl/program.h"

namespace tripod::opencl {

struct Argument {
  bool is_set = false;
  std::string bytes;
  size_t local_bytes = 0;
  std::weak_ptr<Memory> memory;  // A kernel does not keep it alive, but a command does.
};

class Kernel : public Object<Kernel, _cl_kernel, CL_INVALID_KERNEL> {
 public:
  Kernel(std::shared_ptr<Program> owner, std::shared_ptr<const Built> binary,
         const KernelDescription& which);
  ~Kernel() { --program->kernels; }

  // The largest work-group.
  [[nodiscard]] size_t MostThreads(const Device& device) const;
  // For what does not depend on the shape of a work-group.
  [[nodiscard]] Result<LoadedKernel> Load(const Device& device) const;

  const std::shared_ptr<Program> program;
  const std::shared_ptr<const Built> built;
  const KernelDescription& description;
  const std::shared_ptr<Function> function;
  std::vector<Argument> arguments;
};

// The size of a work-group, where the program leaves it open and the range allows it.
inline constexpr size_t kUsualThreads = 256;

}  // namespace tripod::opencl

#endif  // TRIPOD_OPENCL_KERNEL_H_
