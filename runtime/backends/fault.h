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

  void Set(const Error& error) {
    const std::scoped_lock lock(mutex_);
    if (!set_.exchange(true)) status_ = std::unexpected(error);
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
