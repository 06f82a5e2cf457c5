// An event: a name for the point in a stream at which it was last recorded.

#ifndef TRIPOD_RUNTIME_CORE_EVENT_H_
#define TRIPOD_RUNTIME_CORE_EVENT_H_

#include <mutex>

#include "runtime/core/device.h"
#include "runtime/core/shared_event.h"
#include "support/spin_lock.h"

namespace tripod {

struct Capture;

// One that has never been recorded counts as complete.
class Event {
 public:
  // Those who wait for an event that `blocks` sleep.
  Event(Device& device, bool timed, std::shared_ptr<SharedEvent> shared = nullptr,
        bool blocks = false)
      : device_(device), timed_(timed), blocks_(blocks), shared_(std::move(shared)) {}

  // The device that was current when it was made.
  [[nodiscard]] Device& device() const { return device_; }
  [[nodiscard]] const SharedEvent* shared() const { return shared_.get(); }

  Status Record(Stream& stream);

  // Makes later work in `stream`, of any device, wait for the event as it is now.
  Status Precede(Stream& stream) const;

  [[nodiscard]] Result<bool> IsComplete() const;
  [[nodiscard]] Status Synchronize() const;
  [[nodiscard]] Result<double> MillisecondsSince(const Event& start) const;

  // If it was last recorded in a capture, that stands for nodes. GraphLock guards the two members.
  std::atomic<bool> is_captured = false;
  std::weak_ptr<Capture> capture;
  std::vector<uint64_t> captured_nodes;

 private:
  struct Point {
    Device* device = nullptr;
    std::shared_ptr<backend::Signal> signal;
    uint32_t number = 0;  // Of a shared event.
    Stream::Position position;
  };

  // With no signal but a number if another process recorded it last.
  [[nodiscard]] Point point() const;

  Device& device_;
  bool timed_;
  bool blocks_;
  std::shared_ptr<SharedEvent> shared_;
  mutable SpinLock mutex_;  // Guards `point_`.
  Point point_;
};

}  // namespace tripod

#endif  // TRIPOD_RUNTIME_CORE_EVENT_H_
