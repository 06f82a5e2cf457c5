// The first fault of a device's kernels.

#ifndef TRIPOD_RUNTIME_BACKENDS_FAULT_H_
#define TRIPOD_RUNTIME_BACKENDS_FAULT_H_

#include <atomic>
#include <mutex>

#include "support/result.h"

namespace tripod {

// No kernel runs after a fault until the device is reset.
class Fault {
 public:
  [[nodiscard]] bool IsSet() const { return set_.load(std::memory_order_relaxed); }

  [[nodiscard]] Status Get() const {
    if (!IsSet()) return {};
    const std::scoped_lock lock(mutex_);
    return status_;
  }

  // Returns whether it is the first.
  bool Set(const Error& error) {
    const std::scoped_lock lock(mutex_);
    if (set_.exchange(true)) return false;
    status_ = std::unexpected(error);
    return true;
  }

  // Replaces the message, for whoever set the fault and has since learnt more.
  void Explain(const std::string& message) {
    const std::scoped_lock lock(mutex_);
    if (!status_) status_.error().message = message;
  }

  void Clear() {
    const std::scoped_lock lock(mutex_);
    status_ = {};
    set_ = false;
  }

 private:
  std::atomic<bool> set_ = false;
  mutable std::mutex mutex_;
  Status status_;
};

}  // namespace tripod

#endif  // TRIPOD_RUNTIME_BACKENDS_FAULT_H_
