// A queue on the CPU.

#ifndef TRIPOD_RUNTIME_BACKENDS_CPU_QUEUE_H_
#define TRIPOD_RUNTIME_BACKENDS_CPU_QUEUE_H_

#include <memory>

#include "runtime/backends/cpu/worker_pool.h"
#include "runtime/backends/fault.h"
#include "runtime/core/backend/device.h"

namespace tripod::cpu {

class LaunchOrder;

class Queue : public backend::Queue {
 public:
  // `order` is for the checker, and may be null.
  virtual Status Launch(const backend::Launch& launch, std::shared_ptr<LaunchOrder> order) = 0;
};

// The arguments outlive the queue and its signals.
std::unique_ptr<Queue> CreateQueue(WorkerPool& pool, Fault& fault,
                                   const backend::DeviceInfo& device, int priority);

}  // namespace tripod::cpu

#endif  // TRIPOD_RUNTIME_BACKENDS_CPU_QUEUE_H_
