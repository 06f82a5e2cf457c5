// A GPU's primary context, which the program's own CUDA code shares.

#ifndef TRIPOD_RUNTIME_BACKENDS_NVIDIA_CONTEXT_H_
#define TRIPOD_RUNTIME_BACKENDS_NVIDIA_CONTEXT_H_

#include <atomic>
#include <cstdint>
#include <mutex>
#include <vector>

#include "runtime/backends/nvidia/driver.h"
#include "runtime/backends/printer.h"

namespace tripod::nvidia {

// Creating a context takes a few hundred milliseconds, so that waits for its first use.
class Context {
 public:
  explicit Context(CUdevice device) : device_(device) {}

  // Makes the context current on this thread, and checks what `call` then returns.
  template <typename Call>
  Status Run(const char* what, Call call) {
    return Enter().and_then([&] { return Check(call(), what); });
  }

  // The same for a call that names a stream or an event of this context. The driver refuses such a
  // call if the program has made another context current, so there is no need to ask first.
  template <typename Call>
  Status RunOn(const char* what, Call call) {
    if (entered_ != this) return Run(what, call);
    const CUresult result = call();
    if (result == CUDA_SUCCESS) return {};
    const bool left = result == CUDA_ERROR_INVALID_CONTEXT || result == CUDA_ERROR_INVALID_HANDLE;
    return left ? Run(what, call) : Check(result, what);
  }

  Status Enter();

  [[nodiscard]] CUdevice device() const { return device_; }
  // Once it has been entered.
  [[nodiscard]] CUcontext handle() const { return context_; }

  // Gives `enqueue` a stream that waits for nothing, and waits for what it puts there.
  template <typename Enqueue>
  CUresult AtOnce(Enqueue enqueue) {
    const CUresult result = enqueue(idle_stream_);
    return result == CUDA_SUCCESS ? Cuda().cuStreamSynchronize(idle_stream_) : result;
  }

  // Fails if a kernel has faulted, from which not even a new context recovers.
  Status CheckUsable();

  // Copies to the GPU and waits for that, but for no queue.
  Status Write(CUdeviceptr destination, const void* source, size_t bytes);

  // The channel for modules that print, which the first call sets up.
  Result<PrintChannel> OpenPrintChannel();
  // Whatever tells the program that a kernel has ended calls this first.
  void FlushPrinted() { printer_.Drain(); }

  // Events are recycled, because creating one costs as much as recording it.
  Result<CUevent> TakeEvent(bool timed);
  void ReturnEvent(CUevent event, bool timed);

 private:
  static constinit inline thread_local const Context* entered_ = nullptr;

  CUdevice device_;
  std::atomic<CUcontext> context_ = nullptr;
  CUstream idle_stream_ = nullptr;

  std::mutex mutex_;  // Guards the lists, and changes of `context_`.
  std::vector<CUevent> timed_events_;
  std::vector<CUevent> plain_events_;
  std::mutex channel_mutex_;
  PrintChannel channel_ = {};
  backend::Printer printer_;
};

}  // namespace tripod::nvidia

#endif  // TRIPOD_RUNTIME_BACKENDS_NVIDIA_CONTEXT_H_
