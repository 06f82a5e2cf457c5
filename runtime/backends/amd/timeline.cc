// An in-order run of packets on a ring.

#include "runtime/backends/amd/timeline.h"

#include <algorithm>

#include "runtime/backends/amd/dispatch.h"

namespace tripod::amd {

Status Timeline::Connect() {
  if (ring_) return {};
  return lease_().transform([&](std::shared_ptr<Ring> ring) { ring_ = std::move(ring); });
}

void Timeline::Hold(const Held& held) {
  const auto is_same = [&](const Held& other) {
    return !held.owner_before(other) && !other.owner_before(held);
  };
  if (held && std::ranges::none_of(held_, is_same)) held_.push_back(held);
}

Status Timeline::Close(const std::shared_ptr<Signal>& signal) {
  while (!closed_.empty() && closed_.front().end->fired()) closed_.pop_front();
  return Connect().and_then([&] { return ring_->Barrier({}, signal->handle()); }).transform([&] {
    closed_.push_back({.end = signal, .held = std::exchange(held_, {})});
  });
}

Result<std::shared_ptr<Signal>> Timeline::Close() {
  return context_.signals.Take().and_then([&](const std::shared_ptr<Signal>& signal) {
    return Close(signal).transform([&] { return signal; });
  });
}

Status Timeline::CloseIfLong() {
  constexpr size_t kMostHeld = 4;
  return held_.size() < kMostHeld ? Status() : Close().transform([](const auto&) {});
}

Status Timeline::Follow(const std::shared_ptr<Signal>& signal) {
  return Connect()
      .and_then([&] {
        Hold(signal);
        return ring_->Barrier(signal->handle(), {});
      })
      .and_then([&] { return CloseIfLong(); });
}

Status Timeline::Dispatch(const backend::Launch& launch, const Held& held) {
  const std::scoped_lock lock(mutex_);
  return Connect()
      .and_then([&] { return arguments_.Take(ArgumentRoom(launch)); })
      .and_then([&](const std::shared_ptr<std::byte>& arguments) {
        Hold(arguments);
        Hold(held);
        return Prepare(context_, *ring_, launch, arguments.get());
      })
      .and_then([&](const hsa_kernel_dispatch_packet_t& packet) { return ring_->Dispatch(packet); })
      .and_then([&] { return CloseIfLong(); });
}

Status Timeline::Await(const std::shared_ptr<Signal>& signal) {
  const std::scoped_lock lock(mutex_);
  if (!signal->fired()) return Follow(signal);
  ForeignWrites::Note();
  return {};
}

Status Timeline::Fire(const std::shared_ptr<Signal>& signal) {
  const std::scoped_lock lock(mutex_);
  return Close(signal);
}

Result<std::shared_ptr<Signal>> Timeline::Record() {
  const std::scoped_lock lock(mutex_);
  return Close();
}

Result<std::shared_ptr<Signal>> Timeline::End() {
  const std::scoped_lock lock(mutex_);
  if (!held_.empty()) return Close();
  return closed_.empty() ? nullptr : closed_.back().end;
}

Status Timeline::Synchronize() {
  return End().and_then(
      [&](const std::shared_ptr<Signal>& end) { return end ? end->Wait() : context_.fault.Get(); });
}

// The work reads `before` for as long as it waits, so that is held until it has ended.
Status Timeline::Detour(const Start& start, const Held& held) {
  const std::scoped_lock lock(mutex_);
  const auto after = context_.signals.Take();
  if (!after) return Propagate(after);
  return Close()
      .and_then([&](const std::shared_ptr<Signal>& before) {
        Hold(before);
        Hold(held);
        return start(before, *after);
      })
      .and_then([&] { return Follow(*after); });
}

}  // namespace tripod::amd
