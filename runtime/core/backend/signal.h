// A point in a queue's work.

#ifndef TRIPOD_RUNTIME_CORE_BACKEND_SIGNAL_H_
#define TRIPOD_RUNTIME_CORE_BACKEND_SIGNAL_H_

#include <chrono>

#include "support/result.h"

namespace tripod::backend {

// A signal fires once, and is never reused while anything refers to it. It may outlive its queue.
class Signal {
 public:
  virtual ~Signal() = default;

  virtual Result<bool> HasFired() = 0;
  virtual Status Wait() = 0;

  // Both signals are timed, of one device, and have fired.
  virtual Result<std::chrono::duration<double, std::milli>> Since(const Signal& earlier) = 0;
};

}  // namespace tripod::backend

#endif  // TRIPOD_RUNTIME_CORE_BACKEND_SIGNAL_H_
