// The order that streams, events and waits give to operations.

#include "runtime/check/clocks.h"

#include <algorithm>
#include <mutex>

namespace tripod::check {
namespace {

constinit std::mutex mutex;  // Guards these, and the streams' clocks.
constinit Clock host = {};
constinit uint64_t last_tick = 0;
constinit std::array<int, std::tuple_size_v<Clock>> streams_in_slot = {};

void Merge(Clock& clock, const Clock& other) {
  std::ranges::transform(clock, other, clock.begin(), std::ranges::max);
}

Operation Advance(Clock& clock, uint32_t slot) {
  clock[slot] = std::max(clock[slot], ++last_tick);
  return {clock, last_tick, slot};
}

}  // namespace

Operation Operation::OfHost() {
  const std::scoped_lock lock(mutex);
  return Advance(host, kHostSlot);
}

void JoinHost(const Clock& clock) {
  const std::scoped_lock lock(mutex);
  Merge(host, clock);
}

Clock HostClock() {
  const std::scoped_lock lock(mutex);
  return host;
}

StreamClock::StreamClock() {
  const std::scoped_lock lock(mutex);
  slot_ = std::min_element(streams_in_slot.begin() + 1, streams_in_slot.end()) -
          streams_in_slot.begin();
  ++streams_in_slot[slot_];
}

StreamClock::~StreamClock() {
  const std::scoped_lock lock(mutex);
  --streams_in_slot[slot_];
}

Operation StreamClock::Next() {
  const std::scoped_lock lock(mutex);
  Merge(clock_, host);
  return Advance(clock_, slot_);
}

Clock StreamClock::Now() const {
  const std::scoped_lock lock(mutex);
  return clock_;
}

void StreamClock::Join(const Clock& clock) {
  const std::scoped_lock lock(mutex);
  Merge(clock_, clock);
}

}  // namespace tripod::check
