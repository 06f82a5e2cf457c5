// Signals.

#include "runtime/backends/amd/signal.h"

#include "runtime/backends/amd/foreign_writes.h"

namespace tripod::amd {

Signal::~Signal() {
  const std::scoped_lock lock(pool_.mutex_);
  if (generation_ == pool_.generation_) pool_.spare_.push_back(handle_);
}

// What the work before the signal has printed comes out before the program hears of its end.
Result<bool> Signal::HasFired() {
  const bool has = fired();
  if (has) ForeignWrites::Note();
  pool_.printer_.Drain();
  return pool_.fault_.Get().transform([&] { return has; });
}

// ROCR spins for a while before it sleeps. It may wake early, and a fault may come at any time.
Status Signal::Wait() {
  constexpr uint64_t kLooksPerSecond = 10;
  while (!pool_.fault_.IsSet() &&
         Hsa().hsa_signal_wait_scacquire(handle_, HSA_SIGNAL_CONDITION_LT, 1,
                                         Hsa().ticks_per_second / kLooksPerSecond,
                                         HSA_WAIT_STATE_BLOCKED) > 0) {
  }
  ForeignWrites::Note();
  pool_.printer_.Drain();
  return pool_.fault_.Get();
}

Result<uint64_t> Signal::Time() const {
  hsa_amd_profiling_dispatch_time_t time = {};
  return Check(Hsa().hsa_amd_profiling_get_dispatch_time(pool_.agent_, handle_, &time),
               "timing events")
      .transform([&] { return time.end; });
}

Result<std::chrono::duration<double, std::milli>> Signal::Since(const backend::Signal& earlier) {
  // ROCR corrects its clock when it meets a later time than before, so that one goes first.
  const Result<uint64_t> end = Time();
  return Both(
      static_cast<const Signal&>(earlier).Time(), end,
      [](uint64_t from, uint64_t to) -> Result<std::chrono::duration<double, std::milli>> {
        return std::chrono::duration<double>(static_cast<double>(static_cast<int64_t>(to - from)) /
                                             static_cast<double>(Hsa().ticks_per_second));
      });
}

Result<std::shared_ptr<Signal>> SignalPool::Take() {
  const std::scoped_lock lock(mutex_);
  hsa_signal_t handle = {};
  if (spare_.empty()) {
    const Status created =
        Check(Hsa().hsa_signal_create(1, 0, nullptr, &handle), "creating a signal");
    if (!created) return Propagate(created);
    all_.push_back(handle);
  } else {
    handle = spare_.back();
    spare_.pop_back();
    Hsa().hsa_signal_silent_store_relaxed(handle, 1);
  }
  return std::make_shared<Signal>(*this, handle, generation_);
}

void SignalPool::FireAll() {
  const std::scoped_lock lock(mutex_);
  for (const hsa_signal_t handle : all_) Hsa().hsa_signal_store_screlease(handle, 0);
  all_ = spare_;
  ++generation_;
}

}  // namespace tripod::amd
