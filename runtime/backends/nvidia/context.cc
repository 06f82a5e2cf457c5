// A GPU's primary context.

#include "runtime/backends/nvidia/context.h"

#include <bit>
#include <memory>

namespace tripod::nvidia {
namespace {

// The driver registers whole pages, which nothing of the program's may share.
struct alignas(4096) PagedRing : PrintRing {};

}  // namespace

Status Context::Create() {
  const std::scoped_lock lock(mutex_);
  if (context_) return {};
  CUcontext context = nullptr;
  CUresult result = Cuda().cuDevicePrimaryCtxRetain(&context, device_);
  if (result == CUDA_SUCCESS) result = Cuda().cuCtxSetCurrent(context);
  if (result == CUDA_SUCCESS) result = IdentifyContext(id_);
  if (result == CUDA_SUCCESS)
    result = Cuda().cuStreamCreateWithPriority(&idle_stream_, CU_STREAM_NON_BLOCKING, 0);
  return Check(result, "creating a context").transform([&] { context_ = context; });
}

Status Context::MakeCurrent() {
  ContextId id = 0;
  CUresult result = Cuda().cuCtxSetCurrent(context_);
  if (result == CUDA_SUCCESS) result = IdentifyContext(id);
  if (result == CUDA_SUCCESS ? id == id_ : result != CUDA_ERROR_CONTEXT_IS_DESTROYED)
    return Check(result, "entering the context");
  is_lost_ = true;
  return Fail(Code::kDestroyed,
              "other code has reset the GPU, which freed its memory and streams; "
              "call hipDeviceReset to start again");
}

Result<CUcontext> Context::Enter() {
  CUcontext before = nullptr;
  if (Status read = Check(Cuda().cuCtxGetCurrent(&before), "entering the context"); !read)
    return Propagate(read);
  const Status entered =
      context_ ? MakeCurrent() : Create().and_then([&] { return MakeCurrent(); });
  if (!entered) Cuda().cuCtxSetCurrent(before);
  return entered.transform([&] { return before; });
}

// CUDA's runtime gives a thread with no context that of the first GPU, so that one may stay.
void Context::Leave(CUcontext before) const {
  if (before || device_ != 0) Cuda().cuCtxSetCurrent(before);
}

Status Context::Write(CUdeviceptr destination, const void* source, size_t bytes) {
  return Run("writing to the GPU", [&] {
    return AtOnce([&](CUstream idle) {
      return Cuda().cuMemcpyAsync(destination, Address(source), bytes, idle);
    });
  });
}

// The ring is not the driver's memory, since the printer goes on reading it after a reset.
Result<PrintChannel> Context::OpenPrintChannel() {
  const std::scoped_lock lock(channel_mutex_);
  if (channel_.ring) return channel_;
  auto ring = std::make_unique<PagedRing>();
  CUdeviceptr mapped = 0;
  CUdeviceptr reserved = 0;
  return Run("allocating for printf",
             [&] {
               CUresult result = Cuda().cuMemAlloc(&reserved, sizeof(uint64_t));
               if (result == CUDA_SUCCESS) {
                 result = AtOnce([&](CUstream idle) {
                   return Cuda().cuMemsetD8Async(reserved, 0, sizeof(uint64_t), idle);
                 });
               }
               if (result == CUDA_SUCCESS) {
                 result = Cuda().cuMemHostRegister(ring.get(), sizeof(PagedRing),
                                                   CU_MEMHOSTREGISTER_DEVICEMAP);
               }
               return result == CUDA_SUCCESS
                          ? Cuda().cuMemHostGetDevicePointer(&mapped, ring.get(), 0)
                          : result;
             })
      .transform([&] {
        printer_.Start(*ring.release());
        return channel_ = {.ring = std::bit_cast<PrintRing*>(mapped),
                           .reserved = std::bit_cast<uint64_t*>(reserved)};
      });
}

Status Context::SetScheduling(unsigned scheduling) {
  if (scheduling == scheduling_) return {};
  unsigned flags = 0;
  int is_active = 0;
  CUresult result = Cuda().cuDevicePrimaryCtxGetState(device_, &flags, &is_active);
  // The driver reports that host memory is mapped, but does not take that flag.
  flags &= ~(CU_CTX_SCHED_MASK | CU_CTX_MAP_HOST);
  if (result == CUDA_SUCCESS)
    result = Cuda().cuDevicePrimaryCtxSetFlags(device_, flags | scheduling);
  return Check(result, "choosing how to wait").transform([&] { scheduling_ = scheduling; });
}

Result<CUevent> Context::TakeEvent(unsigned flags) {
  CUevent event = nullptr;
  {
    const std::scoped_lock lock(mutex_);
    if (std::vector<CUevent>& spare = spare_events_[flags]; !spare.empty()) {
      event = spare.back();
      spare.pop_back();
      return event;
    }
  }
  return Run("creating an event", [&] { return Cuda().cuEventCreate(&event, flags); })
      .transform([&] { return event; });
}

void Context::ReturnEvent(CUevent event, unsigned flags) {
  const std::scoped_lock lock(mutex_);
  spare_events_[flags].push_back(event);
}

}  // namespace tripod::nvidia
