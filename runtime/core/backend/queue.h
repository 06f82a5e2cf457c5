// An in-order queue of work on a device.

#ifndef TRIPOD_RUNTIME_CORE_BACKEND_QUEUE_H_
#define TRIPOD_RUNTIME_CORE_BACKEND_QUEUE_H_

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>

#include "runtime/core/backend/module.h"
#include "runtime/core/backend/signal.h"
#include "support/result.h"

namespace tripod::backend {

struct Launch {
  Extent grid;
  Extent block;
  uint32_t shared_bytes;                 // Dynamic.
  std::span<const std::byte> arguments;  // Packed. The queue copies them.
  std::span<const ParameterInfo> parameters;
  bool cooperative = false;  // All blocks run at once. They fit the device.
};

// `rows` runs of `width` bytes.
struct Copy {
  void* destination;
  const void* source;
  size_t width;
  size_t rows = 1;
  size_t destination_pitch = width;
  size_t source_pitch = width;
};

struct Fill {
  void* destination;
  uint32_t value;
  uint32_t value_bytes;  // 1, 2 or 4.
  size_t count;
};

// Queues are independent of each other, and ordered only by signals, as ROCR's are. Commands are
// valid and not empty. Methods may be called from any thread. After a kernel's fault, those that
// wait or ask report it.
class Queue {
 public:
  virtual ~Queue() = default;

  virtual Status Enqueue(const Kernel& kernel, const Launch& launch) = 0;
  virtual Status Enqueue(const Copy& copy) = 0;
  virtual Status Enqueue(const Fill& fill) = 0;

  // Later work waits for `function`, which gets the queue's state and must not use the device.
  virtual Status CallHost(std::function<void(Status)> function) = 0;

  // The signal fires when all earlier work is done and visible to the host and other devices.
  virtual Result<std::shared_ptr<Signal>> Record(bool timed) = 0;
  // Later work waits for `signal`, which is of the same back end.
  virtual Status Await(const std::shared_ptr<Signal>& signal) = 0;

  virtual Result<bool> IsIdle() = 0;
  virtual Status Synchronize() = 0;
};

}  // namespace tripod::backend

#endif  // TRIPOD_RUNTIME_CORE_BACKEND_QUEUE_H_
