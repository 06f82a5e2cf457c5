// A lock for a few instructions on a hot path. Unlike a mutex, it is released by a plain store.

#ifndef TRIPOD_SUPPORT_SPIN_LOCK_H_
#define TRIPOD_SUPPORT_SPIN_LOCK_H_

#include <atomic>
#include <thread>

namespace tripod {

class SpinLock {
 public:
  void lock() {
    while (held_.exchange(true, std::memory_order_acquire)) std::this_thread::yield();
  }
  void unlock() { held_.store(false, std::memory_order_release); }

 private:
  std::atomic<bool> held_ = false;
};

}  // namespace tripod

#endif  // TRIPOD_SUPPORT_SPIN_LOCK_H_
