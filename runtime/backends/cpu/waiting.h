// Ways for a thread to wait: spinning for a moment, or asleep on a futex.

#ifndef TRIPOD_RUNTIME_BACKENDS_CPU_WAITING_H_
#define TRIPOD_RUNTIME_BACKENDS_CPU_WAITING_H_

#include <immintrin.h>
#include <linux/futex.h>
#include <sched.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <atomic>
#include <chrono>
#include <cstdint>

namespace tripod::cpu {

// Sleeps while `word` holds `value`. May return early. (std::atomic::wait would spin first.)
inline void SleepOn(const std::atomic<uint32_t>& word, uint32_t value) {
  syscall(SYS_futex, &word, FUTEX_WAIT_PRIVATE, value, nullptr);
}

inline void Wake(const std::atomic<uint32_t>& word, int threads) {
  syscall(SYS_futex, &word, FUTEX_WAKE_PRIVATE, threads);
}

// Returns whether `ready` came true within `limit`.
template <typename Predicate>
bool SpinUntil(std::chrono::microseconds limit, Predicate ready) {
  constexpr int kChecksPerLook = 32;
  const auto start = std::chrono::steady_clock::now();
  do {
    for (int i = 0; i < kChecksPerLook; ++i) {
      if (ready()) return true;
      _mm_pause();
    }
  } while (std::chrono::steady_clock::now() - start < limit);
  return false;
}

// For sections of a few instructions. Being put to sleep on a mutex would cost more than a launch.
class SpinLock {
 public:
  void lock() {
    constexpr int kSpinsPerYield = 256;
    for (int spins = 1;
         held_.load(std::memory_order_relaxed) || held_.exchange(true, std::memory_order_acquire);
         ++spins) {
      _mm_pause();
      if (spins % kSpinsPerYield == 0) sched_yield();
    }
  }

  void unlock() { held_.store(false, std::memory_order_release); }

 private:
  std::atomic<bool> held_ = false;
};

}  // namespace tripod::cpu

#endif  // TRIPOD_RUNTIME_BACKENDS_CPU_WAITING_H_
