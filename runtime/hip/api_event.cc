// Events.

#include "runtime/hip/api.h"

namespace tripod::hip {
extern "C" {

hipError_t hipEventCreate(hipEvent_t* event) {
  return hipEventCreateWithFlags(event, hipEventDefault);
}

hipError_t hipEventCreateWithFlags(hipEvent_t* event, unsigned flags) {
  return Api(__func__, event, flags)([&](Thread& thread) -> Status {
    // These only allow the runtime to do less, or say how the host should wait.
    constexpr unsigned kHints = hipEventBlockingSync | hipEventDisableSystemFence |
                                hipEventReleaseToDevice | hipEventReleaseToSystem;
    if (!event) return InvalidValue("event is null");
    if ((flags & ~(kHints | hipEventDisableTiming | hipEventInterprocess)) != 0)
      return InvalidValue("unknown event flags {:#x}", flags);
    if ((flags & hipEventInterprocess) != 0)
      return Fail(Code::kNotSupported, "events cannot be shared between processes");
    *event =
        thread.process().events.Add(std::make_shared<Event>((flags & hipEventDisableTiming) == 0));
    return {};
  });
}

hipError_t hipEventDestroy(hipEvent_t event) {
  return Api(__func__, event)([&](Thread& thread) {
    return thread.process().events.Remove(event).transform([](const auto&) {});
  });
}

hipError_t hipEventRecord(hipEvent_t event, hipStream_t stream) {
  return Api(__func__, event, stream)([&](Thread& thread) {
    return thread.process().events.Find(event).and_then([&](const auto& found) {
      return thread.GetStream(stream).and_then([&](const auto& on) { return found->Record(*on); });
    });
  });
}

hipError_t hipEventQuery(hipEvent_t event) {
  return Api(__func__, event)([&](Thread& thread) {
    return thread.process().events.Find(event).and_then(&Event::IsComplete).and_then(RequireReady);
  });
}

hipError_t hipEventSynchronize(hipEvent_t event) {
  return Api(__func__, event)([&](Thread& thread) {
    return thread.process().events.Find(event).and_then(&Event::Synchronize);
  });
}

hipError_t hipEventElapsedTime(float* milliseconds, hipEvent_t start, hipEvent_t stop) {
  return Api(__func__, milliseconds, start, stop)([&](Thread& thread) -> Status {
    if (!milliseconds) return InvalidValue("milliseconds is null");
    auto& events = thread.process().events;
    return events.Find(start)
        .and_then([&](const auto& from) {
          return events.Find(stop).and_then(
              [&](const auto& to) { return to->MillisecondsSince(*from); });
        })
        .transform(StoreIn(milliseconds));
  });
}

}  // extern "C"
}  // namespace tripod::hip
