// A queue on the CPU.

#ifndef TRIPOD_RUNTIME_BACKENDS_CPU_QUEUE_H_
#define TRIPOD_RUNTIME_BACKENDS_CPU_QUEUE_H_

#include <memory>

#include "runtime/backends/cpu/worker_pool.h"
#include "runtime/backends/fault.h"
#include "runtime/core/backend/device.h"

namespace tripod::cpu {

// The arguments outlive the queue and its signals.
std::unique_ptr<backend::Queue> CreateQueue(WorkerPool& pool, Fault& fault,
                                            const backend::DeviceInfo& device, int priority);

}  // namespace tripod::cpu

#endif  // TRIPOD_RUNTIME_BACKENDS_CPU_QUEUE_H_
