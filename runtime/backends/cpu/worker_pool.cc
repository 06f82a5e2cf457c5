// The threads that run kernels and copies.

#include "runtime/backends/cpu/worker_pool.h"

#include <pthread.h>

#include <algorithm>
#include <climits>
#include <csignal>
#include <memory>
#include <system_error>
#include <thread>
#include <utility>

namespace tripod::cpu {
namespace {

using std::chrono::microseconds;

// Long enough to bridge what a program usually does between two launches.
constexpr microseconds kSpin(200);
constexpr microseconds kReserveDelay(1000);

// What the calling thread is doing.
struct Role {
  WorkerPool* pool;
  Job* job;
  bool is_host;
  bool is_stalled;
  bool is_stand_in;
};
thread_local constinit Role role = {};

}  // namespace

WorkerPool::WorkerPool(int cores) : cores_(cores), spin_(cores > 1 ? kSpin : microseconds(0)) {}

void WorkerPool::SurviveForks() {
  static WorkerPool* pool = this;
  pthread_atfork(nullptr, nullptr, [] { std::construct_at(pool, int{pool->cores_}); });
}

void WorkerPool::StartThread(void (WorkerPool::*function)()) {
  // The thread inherits this mask, which leaves the program's signals to the program's threads.
  sigset_t blocked;
  sigset_t previous;
  sigfillset(&blocked);
  for (const int fault : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGPROF})
    sigdelset(&blocked, fault);
  pthread_sigmask(SIG_SETMASK, &blocked, &previous);
  const std::unique_ptr<sigset_t, void (*)(sigset_t*)> restore(
      &previous, [](sigset_t* mask) { pthread_sigmask(SIG_SETMASK, mask, nullptr); });
  std::thread thread(function, this);
  pthread_setname_np(thread.native_handle(), "tripod-worker");
  thread.detach();
}

// Even one core gets two threads, so that a kernel can wait for another. They share no job.
void WorkerPool::Start() {
  for (int i = 0; i < std::max(1, cores_ - 1); ++i) StartThread(&WorkerPool::Work);
  StartThread(&WorkerPool::Reserve);
}

void WorkerPool::Submit(Job& job, const void* owner, uint64_t ticket, int priority,
                        std::function<void()> finished) {
  std::call_once(started_, [&] { Start(); });
  const int wanted = static_cast<int>(std::min<uint64_t>(job.items_, cores_));
  job.owner_ = owner;
  job.ticket_ = ticket;
  job.priority_ = priority;
  job.finished_ = std::move(finished);
  {
    const std::scoped_lock lock(lock_);
    open_.push_back(&job);
    open_count_.store(open_.size(), std::memory_order_relaxed);
  }
  Announce(wanted);
}

void WorkerPool::Announce(int threads) {
  ++submissions_;
  if (sleeping_workers_ > 0) Wake(submissions_, threads);
  if (reserve_asleep_ != 0 && reserve_asleep_.exchange(0) != 0) Wake(reserve_asleep_, 1);
}

void WorkerPool::Close(const Job* job) {
  if (std::erase(open_, job) != 0) open_count_.store(open_.size(), std::memory_order_relaxed);
}

uint64_t WorkerPool::MostThreads(const Job& job) const {
  const uint64_t cores = cores_;
  return std::min(job.items_, std::clamp(job.resident_, cores, cores + job.stalled_));
}

void WorkerPool::Stall() {
  if (!role.job || std::exchange(role.is_stalled, true)) return;
  WorkerPool& pool = *role.pool;
  Job& job = *role.job;
  std::unique_lock lock(pool.lock_);
  ++job.stalled_;
  if (job.next_ < job.items_ && job.threads_ < pool.MostThreads(job) &&
      !std::ranges::contains(pool.open_, &job)) {
    pool.open_.push_back(&job);
    pool.open_count_.store(pool.open_.size(), std::memory_order_relaxed);
  }
  const bool needs_thread = ++pool.stalled_ > pool.stand_ins_;
  if (needs_thread) ++pool.stand_ins_;
  lock.unlock();
  pool.Announce(1);
  try {
    if (needs_thread) pool.StartThread(&WorkerPool::StandIn);
  } catch (const std::system_error& error) {
    std::fprintf(stderr, "tripod: no thread for a block that others wait for: %s\n", error.what());
    lock.lock();
    --pool.stand_ins_;
  }
}

bool WorkerPool::EndStall(Job& job) {
  std::unique_lock lock(lock_);
  const bool was_stalled = std::exchange(role.is_stalled, false);
  job.stalled_ -= was_stalled ? 1 : 0;
  stalled_ -= was_stalled ? 1 : 0;
  // Someone who is not stalled must stay, to go on with the rest.
  const bool leaves = role.is_stand_in && stand_ins_ > stalled_ &&
                      job.threads_ > job.stalled_ + static_cast<uint64_t>(cores_);
  if (leaves) --job.threads_;
  lock.unlock();
  if (was_stalled) Announce(INT_MAX);
  return leaves;
}

bool WorkerPool::IsAwaited() { return role.is_host || role.pool->sleeping_hosts_ > 0; }

bool WorkerPool::RunOne(const void* owner, uint64_t ticket) {
  if (open_count_ == 0) return false;
  std::unique_lock lock(lock_);
  // Of the most urgent jobs, that with the fewest threads, so that none waits for all of another.
  Job* job = nullptr;
  for (Job* each : open_) {
    const bool allowed = !owner || (each->owner_ == owner && each->ticket_ <= ticket);
    if (allowed && (!job || std::tie(each->priority_, each->threads_) <
                                std::tie(job->priority_, job->threads_)))
      job = each;
  }
  if (!job) return false;
  if (++job->threads_ >= MostThreads(*job)) Close(job);
  lock.unlock();
  role.pool = this;
  role.job = job;
  role.is_host = owner != nullptr;

  constexpr uint64_t kRunsPerCore = 4;
  uint64_t first = job->next_.load(std::memory_order_relaxed);
  while (first < job->items_) {
    const uint64_t length =
        std::clamp<uint64_t>((job->items_ - first) / (kRunsPerCore * cores_), 1, job->longest_run_);
    if (!job->next_.compare_exchange_weak(first, first + length, std::memory_order_relaxed))
      continue;
    job->Run(first, first + length);
    if ((role.is_stalled || role.is_stand_in) && EndStall(*job)) return true;
    first = job->next_.load(std::memory_order_relaxed);
  }

  lock.lock();
  Close(job);
  const bool last = --job->threads_ == 0;
  lock.unlock();
  if (last) std::exchange(job->finished_, nullptr)();
  return true;
}

bool WorkerPool::RunOneOnLastCore(const void* owner, uint64_t ticket) {
  if (open_count_ == 0 || last_core_taken_.exchange(true)) return false;
  const bool ran = RunOne(owner, ticket);
  last_core_taken_ = false;
  return ran;
}

void WorkerPool::Work() {
  while (true) {
    const uint32_t seen = submissions_;
    if (!RunOne(nullptr, 0) && !SpinUntil(spin_, [&] { return submissions_ != seen; }))
      AwaitSubmission(seen);
  }
}

void WorkerPool::AwaitSubmission(uint32_t seen) {
  ++sleeping_workers_;
  SleepOn(submissions_, seen);
  --sleeping_workers_;
}

void WorkerPool::StandIn() {
  role.is_stand_in = true;
  while (true) {
    const uint32_t seen = submissions_;
    if (const std::scoped_lock lock(lock_); stand_ins_ > stalled_) {
      --stand_ins_;
      return;
    }
    if (!RunOne(nullptr, 0)) AwaitSubmission(seen);
  }
}

void WorkerPool::Reserve() {
  while (true) {
    const uint32_t seen = submissions_;
    std::this_thread::sleep_for(kReserveDelay);
    // Between jobs it spins only while the host sleeps, which would otherwise have to share a core.
    while (RunOneOnLastCore(nullptr, 0) || (!last_core_taken_ && SpinUntil(spin_, [&] {
             return open_count_ != 0 || sleeping_hosts_ == 0;
           }) && sleeping_hosts_ > 0)) {
    }
    reserve_asleep_ = 1;
    if (submissions_ == seen && open_count_ == 0) SleepOn(reserve_asleep_, 1);
    reserve_asleep_ = 0;
  }
}

void WorkerPool::HelpUntil(const void* owner, uint64_t ticket, const std::function<bool()>& done,
                           const std::function<void()>& sleep) {
  while (!done()) {
    const uint32_t seen = submissions_;
    if (RunOneOnLastCore(owner, ticket)) continue;
    if (!last_core_taken_ && SpinUntil(spin_, [&] { return done() || submissions_ != seen; }))
      continue;
    ++sleeping_hosts_;
    sleep();
    --sleeping_hosts_;
  }
}

}  // namespace tripod::cpu
