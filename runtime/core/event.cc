// An event: a name for the point in a stream at which it was last recorded.

#include "runtime/core/event.h"

namespace tripod {

Event::Point Event::point() const {
  const std::scoped_lock lock(mutex_);
  if (shared_ && shared_->last_number() != point_.number) return {.number = shared_->last_number()};
  return point_;
}

Status Event::Record(Stream& stream) {
  return stream.Submit([&](backend::Queue& queue) -> Status {
    const std::scoped_lock lock(mutex_);
    is_captured.store(false, std::memory_order_release);
    const Stream::Position position = stream.position();
    if (!shared_ && point_.device == &stream.device() && point_.signal.use_count() == 1 &&
        queue.RecordAgain(*point_.signal)) {
      point_.position = position;
      return {};
    }
    const uint32_t number = shared_ ? shared_->TakeNumber() : 0;
    const Status told =
        shared_
            ? queue.CallHost([shared = shared_, number](const Status&) { shared->Reach(number); })
            : Status();
    return told
        .and_then([&] { return blocks_ ? queue.RecordBlocking(timed_) : queue.Record(timed_); })
        .transform([&](std::shared_ptr<backend::Signal> signal) {
          point_ = {.device = &stream.device(),
                    .signal = std::move(signal),
                    .number = number,
                    .position = position};
        });
  });
}

Status Event::Precede(Stream& stream) const {
  const Point now = point();
  if (!now.signal && now.number == 0) return {};
  return stream.Submit([&](backend::Queue& queue) {
    if (!now.signal)
      return queue.CallHost([shared = shared_, now](const Status&) { shared->Wait(now.number); });
    if (now.device->info().backend == stream.device().info().backend)
      return queue.Await(now.signal).transform([&] { stream.NoteAwaited(now.position); });
    // A fault of the other device is reported to those who wait for that device.
    return queue.CallHost([now](const Status&) { std::ignore = now.signal->Wait(); });
  });
}

Result<bool> Event::IsComplete() const {
  const Point now = point();
  return now.signal ? now.signal->HasFired() : !shared_ || shared_->HasReached(now.number);
}

Status Event::Synchronize() const {
  const Point now = point();
  if (now.signal) return now.signal->Wait();
  if (shared_) shared_->Wait(now.number);
  return {};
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
