// Events.

#include "runtime/hip/api.h"
#include "runtime/hip/pools.h"

namespace tripod::hip {
namespace {

Status Record(const Thread& thread, hipEvent_t event, hipStream_t stream, bool external) {
  return Both(thread.GetEvent(event), thread.GetStream(stream),
              [&](const auto& found, const auto& on) -> Status {
                if (&found->device() != &on->device()) {
                  return Fail(Code::kInvalidHandle,
                              "the event is of device {}, and the stream of device {}",
                              found->device().ordinal(), on->device().ordinal());
                }
                return external && on->is_capturing ? Submit(*on, RecordWork{found})
                                                    : RecordEvent(*found, *on);
              });
}

// For calls that ask about the event, or wait for it.
Result<std::shared_ptr<Event>> GetRunning(const Thread& thread, hipEvent_t handle) {
  auto event = thread.GetEvent(handle);
  const Status running = event.and_then([](const auto& found) { return CheckNotCaptured(*found); });
  return running ? event : Propagate(running);
}

}  // namespace

extern "C" {

hipError_t hipEventCreate(hipEvent_t* event) {
  return hipEventCreateWithFlags(event, hipEventDefault);
}

hipError_t hipEventCreateWithFlags(hipEvent_t* event, unsigned flags) {
  // These only allow the runtime to do less.
  constexpr unsigned kFences =
      hipEventDisableSystemFence | hipEventReleaseToDevice | hipEventReleaseToSystem;
  return Api(__func__, event, flags)
      .Flags(flags, kFences | hipEventBlockingSync | hipEventDisableTiming | hipEventInterprocess)
      .Store(event, [&](Thread& thread) -> Result<hipEvent_t> {
        const bool timed = (flags & hipEventDisableTiming) == 0;
        const bool shared = (flags & hipEventInterprocess) != 0;
        if (std::popcount(flags & kFences) > 1)
          return InvalidValue("the flags {:#x} ask for more than one kind of fence", flags);
        if (shared && timed)
          return InvalidValue("an event that processes share needs hipEventDisableTiming");
        return (shared ? SharedEvent::Create() : nullptr)
            .transform([&](std::shared_ptr<SharedEvent> state) {
              return thread.process().events.Add(std::make_shared<Event>(
                  thread.device(), timed, std::move(state), (flags & hipEventBlockingSync) != 0));
            });
      });
}

hipError_t hipEventDestroy(hipEvent_t event) {
  return Api(__func__, event)([&](Thread& thread) { return thread.process().events.Erase(event); });
}

hipError_t hipEventRecord(hipEvent_t event, hipStream_t stream) {
  return Api(__func__, event, stream)(
      [&](Thread& thread) { return Record(thread, event, stream, /*external=*/false); });
}

hipError_t hipEventRecordWithFlags(hipEvent_t event, hipStream_t stream, unsigned flags) {
  return Api(__func__, event, stream, flags)
      .Flags(flags, hipEventRecordExternal)([&](Thread& thread) {
        return Record(thread, event, stream, flags == hipEventRecordExternal);
      });
}

hipError_t hipEventQuery(hipEvent_t event) {
  return Api(__func__, event)([&](Thread& thread) {
    return GetRunning(thread, event).and_then(&Event::IsComplete).and_then(RequireReady);
  });
}

hipError_t hipEventSynchronize(hipEvent_t event) {
  return Api(__func__, event)([&](Thread& thread) {
    return GetRunning(thread, event).and_then(&Event::Synchronize).transform(TrimPools);
  });
}

hipError_t hipEventElapsedTime(float* milliseconds, hipEvent_t start, hipEvent_t stop) {
  return Api(__func__, milliseconds, start, stop).Store(milliseconds, [&](Thread& thread) {
    return Both(GetRunning(thread, start), GetRunning(thread, stop),
                [](const auto& from, const auto& to) { return to->MillisecondsSince(*from); });
  });
}

}  // extern "C"
}  // namespace tripod::hip
