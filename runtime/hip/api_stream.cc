// Streams.

#include "runtime/hip/api.h"

namespace tripod::hip {
namespace {

Status CallHost(const Thread& thread, hipStream_t handle,
                const std::function<void(Status)>& function) {
  return thread.GetStream(handle).and_then([&](const auto& stream) {
    return stream->Submit([&](backend::Queue& queue) { return queue.CallHost(function); });
  });
}

}  // namespace

extern "C" {

hipError_t hipStreamCreate(hipStream_t* stream) {
  return hipStreamCreateWithFlags(stream, hipStreamDefault);
}

hipError_t hipStreamCreateWithFlags(hipStream_t* stream, unsigned flags) {
  return Api(__func__, stream, flags)([&](Thread& thread) -> Status {
    if (!stream) return InvalidValue("stream is null");
    if ((flags & ~hipStreamNonBlocking) != 0)
      return InvalidValue("unknown stream flags {:#x}", flags);
    return thread.device()
        .CreateStream(flags == hipStreamDefault ? Stream::Kind::kBlocking
                                                : Stream::Kind::kNonBlocking)
        .transform([&](std::shared_ptr<Stream> created) {
          *stream = thread.process().streams.Add(std::move(created));
        });
  });
}

hipError_t hipStreamDestroy(hipStream_t stream) {
  return Api(__func__, stream)([&](Thread& thread) {
    return thread.process().streams.Remove(stream).transform(
        [](const auto& removed) { removed->device().DestroyStream(removed); });
  });
}

hipError_t hipStreamGetFlags(hipStream_t stream, unsigned* flags) {
  return Api(__func__, stream, flags)([&](Thread& thread) -> Status {
    if (!flags) return InvalidValue("flags is null");
    return thread.GetStream(stream).transform([&](const auto& found) {
      *flags =
          found->kind() == Stream::Kind::kNonBlocking ? hipStreamNonBlocking : hipStreamDefault;
    });
  });
}

hipError_t hipStreamQuery(hipStream_t stream) {
  return Api(__func__, stream)([&](Thread& thread) {
    return thread.GetStream(stream).and_then(&Stream::IsIdle).and_then(RequireReady);
  });
}

hipError_t hipStreamSynchronize(hipStream_t stream) {
  return Api(__func__, stream)(
      [&](Thread& thread) { return thread.GetStream(stream).and_then(&Stream::Synchronize); });
}

hipError_t hipStreamWaitEvent(hipStream_t stream, hipEvent_t event, unsigned flags) {
  return Api(__func__, stream, event, flags)([&](Thread& thread) -> Status {
    if (flags != 0) return InvalidValue("flags is {:#x}, and must be 0", flags);
    return thread.process().events.Find(event).and_then([&](const auto& awaited) {
      return thread.GetStream(stream).and_then(
          [&](const auto& waiter) { return awaited->Precede(*waiter); });
    });
  });
}

hipError_t hipStreamAddCallback(hipStream_t stream, hipStreamCallback_t callback, void* user_data,
                                unsigned flags) {
  return Api(__func__, stream, callback, user_data, flags)([&](Thread& thread) -> Status {
    if (!callback) return InvalidValue("callback is null");
    if (flags != 0) return InvalidValue("flags is {:#x}, and must be 0", flags);
    return CallHost(thread, stream,
                    [=](const Status& status) { callback(stream, ToHipError(status), user_data); });
  });
}

hipError_t hipLaunchHostFunc(hipStream_t stream, hipHostFn_t function, void* user_data) {
  return Api(__func__, stream, function, user_data)([&](Thread& thread) -> Status {
    if (!function) return InvalidValue("function is null");
    return CallHost(thread, stream, [=](const Status& status) {
      if (status) function(user_data);
    });
  });
}

}  // extern "C"
}  // namespace tripod::hip
