// An event: a name for the point in a stream at which it was last recorded.

#ifndef TRIPOD_RUNTIME_CORE_EVENT_H_
#define TRIPOD_RUNTIME_CORE_EVENT_H_

#include <memory>
#include <mutex>

#include "runtime/core/backend/signal.h"
#include "runtime/core/device.h"

namespace tripod {

// One that has never been recorded counts as complete.
class Event {
 public:
  explicit Event(bool timed) : timed_(timed) {}

  Status Record(Stream& stream);

  // Makes later work in `stream`, of any device, wait for the event as it is now.
  Status Precede(Stream& stream) const;

  [[nodiscard]] Result<bool> IsComplete() const;
  [[nodiscard]] Status Synchronize() const;
  [[nodiscard]] Result<double> MillisecondsSince(const Event& start) const;

 private:
  struct Point {
    Device* device = nullptr;
    std::shared_ptr<backend::Signal> signal;
  };

  [[nodiscard]] Point point() const;

  bool timed_;
  mutable std::mutex mutex_;  // Guards `point_`.
  Point point_;
};

}  // namespace tripod

#endif  // TRIPOD_RUNTIME_CORE_EVENT_H_
