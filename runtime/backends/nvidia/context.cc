// A GPU's primary context.

#include "runtime/backends/nvidia/context.h"

namespace tripod::nvidia {

Status Context::Enter() {
  if (!context_) {
    const std::scoped_lock lock(mutex_);
    CUcontext context = context_;
    if (!context) {
      const Status retained =
          Check(Cuda().cuDevicePrimaryCtxRetain(&context, device_), "creating a context");
      if (!retained) return Propagate(retained);
    }
    context_ = context;
  }
  return Check(Cuda().cuCtxSetCurrent(context_), "entering the context");
}

Status Context::CheckUsable() {
  if (!context_) return {};
  return Run("after a fault, NVIDIA's driver needs a new process", Cuda().cuCtxSynchronize);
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
