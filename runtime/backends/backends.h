// The back ends of this build.

#ifndef TRIPOD_RUNTIME_BACKENDS_BACKENDS_H_
#define TRIPOD_RUNTIME_BACKENDS_BACKENDS_H_

#include <span>

#include "runtime/core/backend/device.h"

namespace tripod {

std::span<const backend::Backend> Backends();

}  // namespace tripod

#endif  // TRIPOD_RUNTIME_BACKENDS_BACKENDS_H_
