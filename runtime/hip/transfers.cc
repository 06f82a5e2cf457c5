// What all of the API's copies and fills come down to.

#include "runtime/hip/transfers.h"

#include "runtime/core/transfer.h"

namespace tripod::hip {
namespace {

template <typename Enqueue>
Status OnStream(const Thread& thread, hipStream_t handle, Wait wait, Enqueue enqueue) {
  return thread.GetStream(handle).and_then([&](const std::shared_ptr<Stream>& stream) {
    return enqueue(*stream).and_then(
        [&] { return wait == Wait::kYes ? stream->Synchronize() : Status(); });
  });
}

}  // namespace

Status Copy(const Thread& thread, const backend::Copy& copy, hipMemcpyKind kind, hipStream_t handle,
            Wait wait) {
  if (static_cast<unsigned>(kind) > hipMemcpyDefault && kind != hipMemcpyDeviceToDeviceNoCU) {
    return Fail(Code::kInvalidCopyDirection, "{} is not a hipMemcpyKind", +kind);
  }
  return OnStream(thread, handle, wait,
                  [&](Stream& stream) { return EnqueueCopy(thread.memory(), stream, copy); });
}

Status Fill(const Thread& thread, const backend::Fill& fill, hipStream_t handle, Wait wait) {
  return OnStream(thread, handle, wait,
                  [&](Stream& stream) { return EnqueueFill(thread.memory(), stream, fill); });
}

}  // namespace tripod::hip
