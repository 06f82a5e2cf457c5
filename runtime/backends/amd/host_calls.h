// Runs a queue's host functions.

#ifndef TRIPOD_RUNTIME_BACKENDS_AMD_HOST_CALLS_H_
#define TRIPOD_RUNTIME_BACKENDS_AMD_HOST_CALLS_H_

#include <functional>
#include <memory>

#include "runtime/backends/amd/signal.h"

namespace tripod::amd {

// A function may block, so each queue has a thread for them, from its first one on.
class HostCalls {
 public:
  HostCalls() = default;
  HostCalls(const HostCalls&) = delete;
  // The thread ends by itself, once it has made the calls that are left.
  ~HostCalls();

  // Calls `function` once `before` has fired, and then fires `after`. Calls do not overlap.
  void Add(std::shared_ptr<Signal> before, std::function<void(Status)> function,
           std::shared_ptr<Signal> after);

 private:
  struct Pending;
  std::shared_ptr<Pending> pending_;
};

}  // namespace tripod::amd

#endif  // TRIPOD_RUNTIME_BACKENDS_AMD_HOST_CALLS_H_
