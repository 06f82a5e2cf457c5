// An event: a name for the point in a stream at which it was last recorded.

#include "runtime/core/event.h"

namespace tripod {

Event::Point Event::point() const {
  const std::scoped_lock lock(mutex_);
  return point_;
}

Status Event::Record(Stream& stream) {
  return stream.Submit([&](backend::Queue& queue) { return queue.Record(timed_); })
      .transform([&](std::shared_ptr<backend::Signal> signal) {
        const std::scoped_lock lock(mutex_);
        point_ = {.device = &stream.device(), .signal = std::move(signal)};
      });
}

Status Event::Precede(Stream& stream) const {
  const Point now = point();
  if (!now.signal) return {};
  return stream.Submit([&](backend::Queue& queue) {
    if (now.device->info().backend == stream.device().info().backend)
      return queue.Await(now.signal);
    // A fault of the other device is reported to those who wait for that device.
    return queue.CallHost([now](const Status&) { std::ignore = now.signal->Wait(); });
  });
}

Result<bool> Event::IsComplete() const {
  const Point now = point();
  return now.signal ? now.signal->HasFired() : true;
}

Status Event::Synchronize() const {
  const Point now = point();
  return now.signal ? now.signal->Wait() : Status();
}

Result<double> Event::MillisecondsSince(const Event& start) const {
  const Point from = start.point();
  const Point to = point();
  if (!timed_ || !start.timed_) return Fail(Code::kInvalidHandle, "an event has timing disabled");
  if (!from.signal || !to.signal) return Fail(Code::kInvalidHandle, "an event was never recorded");
  if (from.device != to.device) return Fail(Code::kInvalidHandle, "the events are of two devices");
  for (const Point& each : {from, to}) {
    const Result<bool> fired = each.signal->HasFired();
    if (!fired) return Propagate(fired);
    if (!*fired) return Fail(Code::kNotReady, "an event is not complete");
  }
  return to.signal->Since(*from.signal).transform([](auto elapsed) { return elapsed.count(); });
}

}  // namespace tripod
