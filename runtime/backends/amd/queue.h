// A queue on an AMD GPU.

#ifndef TRIPOD_RUNTIME_BACKENDS_AMD_QUEUE_H_
#define TRIPOD_RUNTIME_BACKENDS_AMD_QUEUE_H_

#include <memory>

#include "runtime/backends/amd/cooperation.h"
#include "runtime/core/backend/queue.h"

namespace tripod::amd {

std::unique_ptr<backend::Queue> CreateQueue(Context& context, Helpers& helpers,
                                            Cooperation& cooperation, int priority);

}  // namespace tripod::amd

#endif  // TRIPOD_RUNTIME_BACKENDS_AMD_QUEUE_H_
