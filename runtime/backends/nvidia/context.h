// A GPU's primary context, which the program's own CUDA code shares.

#ifndef TRIPOD_RUNTIME_BACKENDS_NVIDIA_CONTEXT_H_
#define TRIPOD_RUNTIME_BACKENDS_NVIDIA_CONTEXT_H_

#include <array>
#include <atomic>
#include <cstdint>
#include <mutex>
#include <vector>

#include "runtime/backends/nvidia/driver.h"
#include "runtime/backends/printer.h"

namespace tripod::nvidia {

// Creating a context takes a few hundred milliseconds, so that waits for its first use.
//
// Other code may reset the context, which frees all that is in it. The driver would crash on those
// handles, so from then on this object is lost, and refuses every call.
class Context {
 public:
  explicit Context(CUdevice device) : device_(device) {}

  // Calls `body` with the context current. The thread then gets back the one that it had.
  template <typename Body>
  auto Within(Body body) -> decltype(body()) {
    if (IsCurrent()) return body();
    return Enter().and_then([&](CUcontext before) {
      auto outcome = body();
      Leave(before);
      return outcome;
    });
  }

  // The same for a call of the driver, whose result it checks.
  template <typename Call>
  Status Run(const char* what, Call call) {
    return Within([&] { return Check(call(), what); });
  }

  // Creates the context if it is not there yet, and fails if it is lost.
  Status Open() {
    return Within([] { return Status(); });
  }
  // Whether a call has found it so.
  [[nodiscard]] bool is_lost() const { return is_lost_; }

  [[nodiscard]] CUdevice device() const { return device_; }
  // Null until it is open.
  [[nodiscard]] CUcontext handle() const { return context_; }

  // Gives `enqueue` a stream that waits for nothing, and waits for what it puts there.
  template <typename Enqueue>
  CUresult AtOnce(Enqueue enqueue) {
    const CUresult result = enqueue(idle_stream_);
    return result == CUDA_SUCCESS ? Cuda().cuStreamSynchronize(idle_stream_) : result;
  }

  // Copies to the GPU and waits for that, but for no queue.
  Status Write(CUdeviceptr destination, const void* source, size_t bytes);

  // The channel for modules that print, which the first call sets up.
  Result<PrintChannel> OpenPrintChannel();
  // Whatever tells the program that a kernel has ended calls this first.
  void FlushPrinted() { printer_.Drain(); }

  // Chooses one of CU_CTX_SCHED_*, the ways for a thread to wait.
  Status SetScheduling(unsigned scheduling);
  [[nodiscard]] unsigned scheduling() const { return scheduling_; }

  // Events are recycled, because creating one costs as much as recording it. `flags` may have
  // CU_EVENT_BLOCKING_SYNC and CU_EVENT_DISABLE_TIMING.
  Result<CUevent> TakeEvent(unsigned flags);
  void ReturnEvent(CUevent event, unsigned flags);

 private:
  [[nodiscard]] bool IsCurrent() const {
    ContextId current = 0;
    return context_.load(std::memory_order_acquire) && IdentifyContext(current) == CUDA_SUCCESS &&
           current == id_;
  }

  // Gives the context that was current.
  Result<CUcontext> Enter();
  void Leave(CUcontext before) const;
  Status Create();
  Status MakeCurrent();

  CUdevice device_;
  std::atomic<CUcontext> context_ = nullptr;  // The next two are set before it.
  ContextId id_ = 0;
  CUstream idle_stream_ = nullptr;
  std::atomic<bool> is_lost_ = false;
  std::atomic<unsigned> scheduling_ = CU_CTX_SCHED_AUTO;

  std::mutex mutex_;                                  // Guards the lists, and the creation.
  std::array<std::vector<CUevent>, 4> spare_events_;  // By their flags.
  std::mutex channel_mutex_;
  PrintChannel channel_ = {};
  backend::Printer printer_;
};

}  // namespace tripod::nvidia

#endif  // TRIPOD_RUNTIME_BACKENDS_NVIDIA_CONTEXT_H_
