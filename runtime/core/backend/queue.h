// An in-order queue of work on a device.

#ifndef TRIPOD_RUNTIME_CORE_BACKEND_QUEUE_H_
#define TRIPOD_RUNTIME_CORE_BACKEND_QUEUE_H_

#include <functional>
#include <memory>

#include "runtime/core/backend/graph.h"
#include "runtime/core/backend/signal.h"

namespace tripod::backend {

// Queues are independent of each other, and ordered only by signals, as ROCR's are. Methods may be
// called from any thread. After a kernel's fault, those that wait or ask report it.
class Queue {
 public:
  virtual ~Queue() = default;

  virtual Status Enqueue(const Launch& launch) = 0;
  virtual Status Enqueue(const Copy& copy) = 0;
  virtual Status Enqueue(const Fill& fill) = 0;
  virtual Status Enqueue(const WordOperation& operation) = 0;
  // `graph` is of this queue's device. A launch comes after earlier ones of the same graph.
  virtual Status Enqueue(Graph& graph) = 0;

  // If DeviceInfo::native_calls allows it.
  virtual Status Enqueue(const NativeCall& call) {
    return Fail(Code::kNotSupported, "this device cannot run {}", call.name);
  }

  // Moves managed memory to the device, or to the host.
  virtual Status Prefetch(const void* pointer, size_t bytes, bool host) = 0;

  // Later work waits for `function`, which gets the queue's state and must not use the device.
  virtual Status CallHost(std::function<void(Status)> function) = 0;

  // The signal fires when all earlier work is done and visible to the host and other devices.
  virtual Result<std::shared_ptr<Signal>> Record(bool timed) = 0;
  // The same, for a signal whose waiters must sleep.
  virtual Result<std::shared_ptr<Signal>> RecordBlocking(bool timed) { return Record(timed); }
  // Moves a signal of this device that nothing else holds to here. False if the back end cannot.
  virtual bool RecordAgain(Signal& /*signal*/) { return false; }
  // Later work waits for `signal`, which is of the same back end.
  virtual Status Await(const std::shared_ptr<Signal>& signal) = 0;

  virtual Result<bool> IsIdle() = 0;
  virtual Status Synchronize() = 0;
};

}  // namespace tripod::backend

#endif  // TRIPOD_RUNTIME_CORE_BACKEND_QUEUE_H_
