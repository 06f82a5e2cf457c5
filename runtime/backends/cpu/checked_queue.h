// A queue under the checker: it keeps its stream's clock, and shows the checks each copy and fill.

#ifndef TRIPOD_RUNTIME_BACKENDS_CPU_CHECKED_QUEUE_H_
#define TRIPOD_RUNTIME_BACKENDS_CPU_CHECKED_QUEUE_H_

#include <memory>

#include "runtime/backends/cpu/queue.h"

namespace tripod::cpu {

std::unique_ptr<backend::Queue> WithChecks(std::unique_ptr<Queue> queue);

}  // namespace tripod::cpu

#endif  // TRIPOD_RUNTIME_BACKENDS_CPU_CHECKED_QUEUE_H_
