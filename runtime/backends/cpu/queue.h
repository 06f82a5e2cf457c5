// A queue on the CPU.

#ifndef TRIPOD_RUNTIME_BACKENDS_CPU_QUEUE_H_
#define TRIPOD_RUNTIME_BACKENDS_CPU_QUEUE_H_

#include <memory>

#include "runtime/backends/cpu/fault.h"
#include "runtime/backends/cpu/worker_pool.h"
#include "runtime/core/backend/queue.h"

namespace tripod::cpu {

// `pool` and `fault` outlive the queue and its signals.
std::unique_ptr<backend::Queue> CreateQueue(WorkerPool& pool, Fault& fault, uint32_t warp_size);

}  // namespace tripod::cpu

#endif  // TRIPOD_RUNTIME_BACKENDS_CPU_QUEUE_H_
