// The order that streams, events and waits give to operations, as vector clocks.

#ifndef TRIPOD_RUNTIME_CHECK_CLOCKS_H_
#define TRIPOD_RUNTIME_CHECK_CLOCKS_H_

#include <array>
#include <cstdint>

namespace tripod::check {

inline constexpr int kSlotBits = 6;

// Each operation has a tick of its own, and its stream's slot. A clock has, for each slot, the
// latest tick that is known to come before. Streams that share a slot only hide findings.
using Clock = std::array<uint64_t, 1 << kSlotBits>;

// A launch, a copy, a fill, or an access by the host.
struct Operation {
  // All of the host's threads have one clock, since their own locks cannot be seen.
  static Operation OfHost();

  [[nodiscard]] bool Follows(uint32_t other_slot, uint64_t other_tick) const {
    return other_slot == slot || clock[other_slot] >= other_tick;
  }

  Clock clock;
  uint64_t tick;
  uint32_t slot;
};

inline constexpr uint32_t kHostSlot = 0;

// The host has waited for all that `clock` knows of.
void JoinHost(const Clock& clock);
Clock HostClock();

// Any thread may call.
class StreamClock {
 public:
  StreamClock();
  StreamClock(const StreamClock&) = delete;
  ~StreamClock();

  Operation Next();
  [[nodiscard]] Clock Now() const;
  void Join(const Clock& clock);

 private:
  Clock clock_ = {};
  uint32_t slot_;
};

}  // namespace tripod::check

#endif  // TRIPOD_RUNTIME_CHECK_CLOCKS_H_
