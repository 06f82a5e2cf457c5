// A GPU's primary context.

#include "runtime/backends/nvidia/context.h"
#include <bit>

namespace tripod::nvidia {

Status Context::Enter() {
  if (!context_) {
    const std::scoped_lock lock(mutex_);
    CUcontext context = context_;
    if (!context) {
      const Status retained =
          Check(Cuda().cuDevicePrimaryCtxRetain(&context, device_), "creating a context")
              .and_then(
                  [&] { return Check(Cuda().cuCtxSetCurrent(context), "entering the context"); })
              .and_then([&] {
                return Check(
                    Cuda().cuStreamCreateWithPriority(&idle_stream_, CU_STREAM_NON_BLOCKING, 0),
                    "creating a stream");
              });
      if (!retained) return Propagate(retained);
    }
    context_ = context;
  }
  entered_ = this;
  return Check(Cuda().cuCtxSetCurrent(context_), "entering the context");
}

Status Context::CheckUsable() {
  if (!context_) return {};
  return Run("after a fault, NVIDIA's driver needs a new process", Cuda().cuCtxSynchronize);
}

Status Context::Write(CUdeviceptr destination, const void* source, size_t bytes) {
  return Run("writing to the GPU", [&] {
    return AtOnce([&](CUstream idle) {
      return Cuda().cuMemcpyAsync(destination, Address(source), bytes, idle);
    });
  });
}

Result<PrintChannel> Context::OpenPrintChannel() {
  const std::scoped_lock lock(channel_mutex_);
  if (channel_.ring) return channel_;
  constexpr uint64_t kZero = 0;
  void* ring = nullptr;
  CUdeviceptr reserved = 0;
  return Run("allocating for printf",
             [&] {
               return Cuda().cuMemHostAlloc(&ring, sizeof(PrintRing), CU_MEMHOSTALLOC_DEVICEMAP);
             })
      .and_then([&] {
        return Check(Cuda().cuMemAlloc(&reserved, sizeof(kZero)), "allocating for printf");
      })
      .and_then([&] { return Write(reserved, &kZero, sizeof(kZero)); })
      .transform([&] {
        channel_ = {.ring = new (ring) PrintRing(), .reserved = std::bit_cast<uint64_t*>(reserved)};
        printer_.Start(*channel_.ring);
        return channel_;
      });
}

Result<CUevent> Context::TakeEvent(bool timed) {
  CUevent event = nullptr;
  {
    const std::scoped_lock lock(mutex_);
    if (std::vector<CUevent>& spare = timed ? timed_events_ : plain_events_; !spare.empty()) {
      event = spare.back();
      spare.pop_back();
      return event;
    }
  }
  const unsigned flags = timed ? CU_EVENT_DEFAULT : CU_EVENT_DISABLE_TIMING;
  return Run("creating an event", [&] { return Cuda().cuEventCreate(&event, flags); })
      .transform([&] { return event; });
}

void Context::ReturnEvent(CUevent event, bool timed) {
  const std::scoped_lock lock(mutex_);
  (timed ? timed_events_ : plain_events_).push_back(event);
}

}  // namespace tripod::nvidia
