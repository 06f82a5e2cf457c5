// Checks a launch, and packs its arguments.

#ifndef TRIPOD_RUNTIME_CORE_LAUNCH_H_
#define TRIPOD_RUNTIME_CORE_LAUNCH_H_

#include <cstddef>

#include "runtime/core/program.h"
#include "runtime/core/stream.h"

namespace tripod {

struct LaunchShape {
  backend::Extent grid;
  backend::Extent block;
  size_t shared_bytes;
  bool cooperative = false;
};

// `arguments` points to a pointer to each argument. An error's message names the kernel.
Status EnqueueKernel(Stream& stream, Function& function, const LaunchShape& shape,
                     void* const* arguments);

}  // namespace tripod

#endif  // TRIPOD_RUNTIME_CORE_LAUNCH_H_
