// A queue on an NVIDIA GPU.

#ifndef TRIPOD_RUNTIME_BACKENDS_NVIDIA_QUEUE_H_
#define TRIPOD_RUNTIME_BACKENDS_NVIDIA_QUEUE_H_

#include <memory>

#include "runtime/backends/nvidia/context.h"
#include "runtime/core/backend/queue.h"

namespace tripod::nvidia {

// `context` outlives the queue and its signals.
Result<std::unique_ptr<backend::Queue>> CreateQueue(Context& context, int priority);

}  // namespace tripod::nvidia

#endif  // TRIPOD_RUNTIME_BACKENDS_NVIDIA_QUEUE_H_
