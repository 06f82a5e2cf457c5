// Checks a launch, and packs its arguments.

#ifndef TRIPOD_RUNTIME_CORE_LAUNCH_H_
#define TRIPOD_RUNTIME_CORE_LAUNCH_H_

#include "runtime/core/work.h"

namespace tripod {

struct KernelArguments {
  void* const* each = nullptr;        // The address of each,
  const std::byte* packed = nullptr;  // or all of them, at their natural alignments.
};

// An error's message names the kernel.
Result<KernelWork> PlanLaunch(Device& device, std::shared_ptr<Function> function,
                              const LaunchShape& shape, const KernelArguments& arguments);

}  // namespace tripod

#endif  // TRIPOD_RUNTIME_CORE_LAUNCH_H_
