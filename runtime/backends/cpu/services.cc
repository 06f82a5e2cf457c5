// What kernels ask of the executor that runs them, and what becomes of their faults.

#include <sched.h>

#include <chrono>
#include <cstdio>

#include "runtime/backends/cpu/executor.h"
#include "runtime/backends/printf.h"

namespace tripod::cpu {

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
  if (grid_->checks.any()) return check::Report(error.message);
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

// It may return on another thread, which would unbalance the stacks of calls that sanitizers keep.
[[clang::disable_sanitizer_instrumentation]] void Executor::Relax(Warp* warp) {
  constexpr uint32_t kPollsPerYield = 1024;
  Executor& self = Of(warp);
  const bool is_patient = ++self.polls_ % kPollsPerYield != 0;
  if (self.shares_thread_) {
    // The block's other warps go first, unless they all wait at the barrier.
    if (is_patient && warp->next != self.head) return;
    self.paused_ = warp;
    Switch(warp, &self.scheduler_);
  } else if (!is_patient) {
    // What the warp waits for may have faulted, or be waiting for this core.
    if (self.grid_->fault->IsSet()) Abandon(warp);
    sched_yield();
  }
}

}  // namespace tripod::cpu
