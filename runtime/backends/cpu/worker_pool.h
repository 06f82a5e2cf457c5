// The threads that run kernels and copies.

#ifndef TRIPOD_RUNTIME_BACKENDS_CPU_WORKER_POOL_H_
#define TRIPOD_RUNTIME_BACKENDS_CPU_WORKER_POOL_H_

#include <atomic>
#include <chrono>
#include <cstdint>
#include <functional>
#include <mutex>
#include <vector>

#include "runtime/backends/cpu/waiting.h"

namespace tripod::cpu {

// Numbered items, which threads claim in order and in ever smaller runs.
class Job {
 public:
  // Up to `resident` items run at once if they wait for each other, however few the cores.
  Job(uint64_t items, uint64_t longest_run, uint64_t resident = 0)
      : items_(items), longest_run_(longest_run), resident_(resident) {}
  virtual ~Job() = default;

  virtual void Run(uint64_t first, uint64_t end) = 0;

 private:
  friend class WorkerPool;

  const uint64_t items_;
  const uint64_t longest_run_;
  const uint64_t resident_;
  std::atomic<uint64_t> next_ = 0;
  // Under the pool's lock:
  const void* owner_ = nullptr;
  uint64_t ticket_ = 0;
  int priority_ = 0;
  uint64_t threads_ = 0;
  uint64_t stalled_ = 0;  // Of those threads.
  std::function<void()> finished_;
};

// With N cores, N - 1 workers take jobs at once. The last core is for the host thread: while that
// waits for a job it works on it, which costs no wake-up and no context switch. If it leaves the
// core unused for a millisecond, a reserve worker takes it. Workers spin briefly between jobs and
// then sleep. They start with the first job, and never end, so a pool is never destroyed.
//
// For each thread that is stalled there is a stand-in, which ends when it is no longer needed.
class WorkerPool {
 public:
  explicit WorkerPool(int cores);

  // Lets a forked process, which has none of the threads, start its own. For one pool only.
  void SurviveForks();

  // `finished` is called, on any thread, once no thread touches `job` any more.
  void Submit(Job& job, const void* owner, uint64_t ticket, int priority,
              std::function<void()> finished);

  // Works on `owner`'s jobs up to `ticket` until `done` holds, and calls `sleep` whenever there has
  // been nothing to do for a while. Other jobs are left alone: they may be waiting for this thread.
  void HelpUntil(const void* owner, uint64_t ticket, const std::function<bool()>& done,
                 const std::function<void()>& sleep);

  // For a thread that is running a job's items: says that they wait for something else, which may
  // need a thread. That holds until they end.
  static void Stall();
  // For the same thread: whether a thread of the program is waiting for any job.
  static bool IsAwaited();

 private:
  void Start();
  void StartThread(void (WorkerPool::*function)());
  void Work();
  void Reserve();
  void StandIn();
  void AwaitSubmission(uint32_t seen);
  void Announce(int threads);
  [[nodiscard]] uint64_t MostThreads(const Job& job) const;
  // After a run of items. Returns whether the thread should leave the job to others.
  bool EndStall(Job& job);
  // Joins an open job, of any owner if that is null. Returns whether there was one.
  bool RunOne(const void* owner, uint64_t ticket);
  bool RunOneOnLastCore(const void* owner, uint64_t ticket);
  void Close(const Job* job);

  const int cores_;
  const std::chrono::microseconds spin_;
  std::once_flag started_;

  alignas(64) SpinLock lock_;
  std::vector<Job*> open_;  // Jobs that may have work for another thread, oldest first.
  uint64_t stalled_ = 0;
  uint64_t stand_ins_ = 0;

  alignas(64) std::atomic<uint32_t> open_count_ = 0;
  std::atomic<uint32_t> submissions_ = 0;

  alignas(64) std::atomic<int> sleeping_workers_ = 0;
  std::atomic<int> sleeping_hosts_ = 0;
  std::atomic<uint32_t> reserve_asleep_ = 0;
  std::atomic<bool> last_core_taken_ = false;
};

}  // namespace tripod::cpu

#endif  // TRIPOD_RUNTIME_BACKENDS_CPU_WORKER_POOL_H_
