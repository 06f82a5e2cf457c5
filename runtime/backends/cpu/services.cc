// What kernels ask of the executor that runs them, and what becomes of their faults.

#include <sched.h>

#include <chrono>
#include <cstdio>

#include "runtime/backends/cpu/executor.h"
#include "runtime/backends/cpu/worker_pool.h"
#include "runtime/backends/printf.h"
#include "support/environment.h"

namespace tripod::cpu {

constexpr uint32_t kPollsPerLook = 1024;

const Services& Executor::ServicesFor(const Grid& launch) {
  static constexpr Services kServices = {
      .print = backend::PrintPacked,
      .fail = Fail,
      .relax = Relax,
      .nanoseconds = []() -> uint64_t {
        return std::chrono::nanoseconds(std::chrono::steady_clock::now().time_since_epoch())
            .count();
      },
      .observe =
          [](Warp* warp) {
            if (Of(warp).Stops(Of(warp).observer_->Observe())) Abandon(warp);
          },
      .allocate = [](Warp* warp, size_t bytes) { return Of(warp).observer_->Allocate(bytes); },
      .release =
          [](Warp* warp, void* pointer) {
            if (Of(warp).Stops(Of(warp).observer_->Release(pointer, warp->thread))) Abandon(warp);
          }};
  static constexpr Services kSilent = [] {
    Services silent = kServices;
    silent.print = [](const char*, const void*) { return 0; };
    return silent;
  }();
  return launch.is_replay ? kSilent : kServices;
}

[[gnu::always_inline]] inline bool Executor::Stops(const Status& status) {
  if (status) return false;
  if (grid_->fault->Set(status.error()) && !grid_->is_replay) Announce(status.error());
  return true;
}

void Executor::Announce(const Error& error) const {
  if (grid_->checks.any())
    return check::Report(
        {check::kMemory, error.message, {{Demangle(grid_->name), observer_->place()}}});
  std::fprintf(stderr, "%s\n", error.message.c_str());
}

void Executor::Fail(Warp* warp, const char* condition, const char* file, uint32_t line,
                    const char* function) {
  const auto describe = [&]() -> Status {
    const RunningBlock running = Of(warp).running();
    const std::string who = warp->thread == kNoThread ? running.Name() : running.Name(warp->thread);
    if (!condition) return tripod::Fail(Code::kLaunchFailure, "{}: trap", who);
    return tripod::Fail(Code::kAssert, "{}:{}: {}: Assertion `{}' failed in {}", file, line,
                        function, condition, who);
  };
  Of(warp).Stops(describe());
  Abandon(warp);
}

// A loop that does more than wait is probably just at work, so it is given longer.
void Executor::Watch(const Warp& warp, uint32_t spins) {
  using namespace std::chrono_literals;
  constexpr auto kStuck = 5s;
  const auto now = std::chrono::steady_clock::now();
  if (now - polling_since_.value_or(now) > 20ms) WorkerPool::Stall();
  if (!polling_since_) polling_since_ = now;
  if (spins == 0) return;

  if (spins == kPollsPerLook) spinning_since_[warp.index] = now;
  const auto waited = now - spinning_since_[warp.index];
  if (waited > 200us) WorkerPool::Stall();
  // Until the host waits too, it may be the one that the warp waits for.
  if (waited < kStuck || !WorkerPool::IsAwaited() || grid_->seems_stuck->exchange(true) ||
      Setting("TRIPOD_LOG") == "none") {
    return;
  }
  std::fprintf(
      stderr,
      "tripod: warning: %s, warp %u has waited %d seconds for memory to change, and may "
      "never go on. On the CPU a lane cannot wait for another of its own warp, nor a block "
      "for one that is not resident.\n",
      running().Name().c_str(), warp.index, static_cast<int>(waited / 1s));
}

// It may return on another thread, which would unbalance the stacks of calls that sanitizers keep.
[[clang::disable_sanitizer_instrumentation]] void Executor::Relax(Warp* warp) {
  constexpr uint32_t kSpinsPerYield = 32;
  Executor& self = Of(warp);
  // Precompiled code need not count.
  const uint32_t spins = warp->spins == kNoThread ? 0 : warp->spins;
  warp->thread = kNoThread;
  const bool is_patient = ++self.polls_ % kPollsPerLook != 0;
  if (spins != 0 ? spins % kPollsPerLook == 0 : !is_patient) self.Watch(*warp, spins);
  if (self.shares_thread_) {
    // The block's other warps go first, unless they all wait at the barrier.
    if (is_patient && warp->next != self.head) return;
    self.paused_ = warp;
    Switch(warp, &self.scheduler_);
  } else if (!is_patient || (spins > kPollsPerLook && self.polls_ % kSpinsPerYield == 0)) {
    // What the warp waits for may have faulted, or be waiting for this core.
    if (self.grid_->fault->IsSet()) Abandon(warp);
    sched_yield();
  }
}

}  // namespace tripod::cpu
