// A queue on an NVIDIA GPU: a non-blocking stream, with events for signals.

#include "runtime/backends/nvidia/queue.h"

#include <algorithm>

#include "runtime/backends/nvidia/commands.h"
#include "runtime/backends/nvidia/graph.h"
#include "runtime/backends/nvidia/module.h"

namespace tripod::nvidia {
namespace {

// Passes on what a wait or a query found, after printing what the work behind it has printed.
template <typename Outcome>
Outcome Flushed(Context& context, Outcome outcome) {
  context.FlushPrinted();
  return outcome;
}

class Signal final : public backend::Signal {
 public:
  Signal(Context& context, CUevent event, unsigned flags)
      : context_(context), event_(event), flags_(flags) {}
  Signal(const Signal&) = delete;

  ~Signal() override { context_.ReturnEvent(event_, flags_); }

  [[nodiscard]] Context& context() const { return context_; }
  [[nodiscard]] bool blocks() const { return (flags_ & CU_EVENT_BLOCKING_SYNC) != 0; }
  [[nodiscard]] CUevent event() const { return event_; }

  Result<bool> HasFired() override {
    return context_.Within([&] {
      return Flushed(context_, CheckReady(Cuda().cuEventQuery(event_), "querying an event"));
    });
  }

  Status Wait() override {
    return context_.Run("waiting for an event",
                        [&] { return Flushed(context_, Cuda().cuEventSynchronize(event_)); });
  }

  Result<std::chrono::duration<double, std::milli>> Since(const backend::Signal& earlier) override {
    const auto& start = static_cast<const Signal&>(earlier);
    if (&start.context_ != &context_)
      return Fail(Code::kInvalidHandle, "the GPU has been reset between the events");
    float milliseconds = 0;
    return context_
        .Run("timing events",
             [&] { return Cuda().cuEventElapsedTime(&milliseconds, start.event_, event_); })
        .transform([&] { return std::chrono::duration<double, std::milli>(milliseconds); });
  }

 private:
  Context& context_;
  CUevent event_;
  unsigned flags_;
};

class Queue final : public backend::Queue {
 public:
  Queue(Context& context, CUstream stream) : context_(context), stream_(stream) {}
  Queue(const Queue&) = delete;

  ~Queue() override {
    std::ignore =
        context_.Run("destroying a stream", [&] { return Cuda().cuStreamDestroy(stream_); });
  }

  Status Enqueue(const backend::Launch& launch) override {
    const auto& kernel = static_cast<const Kernel&>(*launch.kernel);
    if (launch.cooperative) return EnqueueCooperative(kernel, launch);
    size_t size = launch.arguments.size();
    std::array<void*, 5> packed = {CU_LAUNCH_PARAM_BUFFER_POINTER,
                                   const_cast<std::byte*>(launch.arguments.data()),
                                   CU_LAUNCH_PARAM_BUFFER_SIZE, &size, CU_LAUNCH_PARAM_END};
    // The driver's buffer starts at a multiple of 16 bytes, and it aligns each parameter's address.
    // So one that may ask for more, as a double4 does, could lie elsewhere than in ours.
    const bool lies_alike = std::ranges::none_of(launch.parameters, [](const ParameterInfo& each) {
      return (each.offset | each.size) % 32 == 0;
    });
    std::vector<void*> each = lies_alike ? std::vector<void*>() : AddressesOf(launch);
    // The kernel may start once the blocks before it have ended, while their writes still drain.
    CUlaunchAttribute early = {.id = CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_STREAM_SERIALIZATION,
                               .value = {.programmaticStreamSerializationAllowed = 1}};
    const CUlaunchConfig config = {.gridDimX = kernel.BlocksAlongX(launch.grid),
                                   .gridDimY = launch.grid[1],
                                   .gridDimZ = launch.grid[2],
                                   .blockDimX = launch.block[0],
                                   .blockDimY = launch.block[1],
                                   .blockDimZ = launch.block[2],
                                   .sharedMemBytes = kernel.DynamicBytes(launch.shared_bytes),
                                   .hStream = stream_,
                                   .attrs = &early,
                                   .numAttrs = kernel.awaits_earlier_grid ? 1U : 0U};
    return context_.Run("launching", [&] {
      return Cuda().cuLaunchKernelEx(&config, kernel.function, lies_alike ? nullptr : each.data(),
                                     size == 0 || !lies_alike ? nullptr : packed.data());
    });
  }

  Status Enqueue(const backend::Copy& copy) override {
    return context_.Run("copying", [&] {
      if (copy.IsLinear()) return CopyBytes(copy.to, copy.from, copy.width);
      const CUDA_MEMCPY3D described = Describe(copy);
      return Cuda().cuMemcpy3DAsync(&described, stream_);
    });
  }

  Status Enqueue(const backend::Fill& fill) override {
    const auto enqueue = [&](auto linear, auto by_rows) {
      return fill.rows == 1 ? linear(Address(fill.destination), fill.value, fill.count, stream_)
                            : by_rows(Address(fill.destination), fill.pitch, fill.value, fill.count,
                                      fill.rows, stream_);
    };
    return context_.Run("filling", [&] {
      if (fill.value_bytes == 1) return enqueue(Cuda().cuMemsetD8Async, Cuda().cuMemsetD2D8Async);
      if (fill.value_bytes == 2) return enqueue(Cuda().cuMemsetD16Async, Cuda().cuMemsetD2D16Async);
      return enqueue(Cuda().cuMemsetD32Async, Cuda().cuMemsetD2D32Async);
    });
  }

  Status Enqueue(const backend::WordOperation& operation) override {
    return AsLaunch(context_, operation).and_then([&](const backend::Launch& launch) {
      return Enqueue(launch);
    });
  }

  Status Enqueue(backend::Graph& graph) override {
    if (&static_cast<Graph&>(graph).context() != &context_)
      return Fail(Code::kDestroyed, "the graph's device has been reset");
    return context_.Run("launching a graph", [&] {
      return Cuda().cuGraphLaunch(static_cast<Graph&>(graph).executable(), stream_);
    });
  }

  Status Enqueue(const backend::NativeCall& call) override {
    return context_.Within([&]() -> Status {
      if (call.run(stream_, 0)) return {};
      return Fail(Code::kLaunchFailure, "{} has failed", call.name);
    });
  }

  Status Prefetch(const void* pointer, size_t bytes, bool host) override {
    return context_.Run("prefetching", [&] {
      return Cuda().cuMemPrefetchAsync(Address(pointer), bytes,
                                       host ? CU_DEVICE_CPU : context_.device(), stream_);
    });
  }

  Status CallHost(std::function<void(Status)> function) override {
    using Function = decltype(function);
    const CUstreamCallback call = [](CUstream, CUresult result, void* data) {
      (*std::unique_ptr<Function>(static_cast<Function*>(data)))(Check(result, "earlier work"));
    };
    auto owned = std::make_unique<Function>(
        [&context = context_, function = std::move(function)](const Status& status) {
          function(Flushed(context, status));
        });
    return context_
        .Run("adding a callback",
             [&] { return Cuda().cuStreamAddCallback(stream_, call, owned.get(), 0); })
        .transform([&] { std::ignore = owned.release(); });
  }

  Result<std::shared_ptr<backend::Signal>> Record(bool timed) override {
    return RecordEvent(timed, Sleeps());
  }

  Result<std::shared_ptr<backend::Signal>> RecordBlocking(bool timed) override {
    return RecordEvent(timed, /*blocks=*/true);
  }

  bool RecordAgain(backend::Signal& signal) override {
    const auto& point = static_cast<const Signal&>(signal);
    return &point.context() == &context_ && (point.blocks() || !Sleeps()) && Mark(point.event());
  }

  // The driver waits for the event as it is now, so it may be recycled at once.
  Status Await(const std::shared_ptr<backend::Signal>& signal) override {
    const auto& point = static_cast<const Signal&>(*signal);
    if (&point.context() != &context_) {
      if (Status alive = point.context().Open(); !alive) return alive;
    }
    return context_.Run("awaiting an event",
                        [&] { return Cuda().cuStreamWaitEvent(stream_, point.event(), 0); });
  }

  Result<bool> IsIdle() override {
    return context_.Within([&] {
      return Flushed(context_, CheckReady(Cuda().cuStreamQuery(stream_), "querying a stream"));
    });
  }

  Status Synchronize() override {
    return context_.Run("waiting for a stream",
                        [&] { return Flushed(context_, Cuda().cuStreamSynchronize(stream_)); });
  }

 private:
  // In HIP the device's flag holds for events too.
  [[nodiscard]] bool Sleeps() const { return context_.scheduling() == CU_CTX_SCHED_BLOCKING_SYNC; }

  Status Mark(CUevent event) {
    return context_.Run("recording an event", [&] { return Cuda().cuEventRecord(event, stream_); });
  }

  Result<std::shared_ptr<backend::Signal>> RecordEvent(bool timed, bool blocks) {
    const unsigned flags =
        (timed ? 0 : CU_EVENT_DISABLE_TIMING) | (blocks ? CU_EVENT_BLOCKING_SYNC : 0);
    return context_.TakeEvent(flags).and_then([&](CUevent event) {
      std::shared_ptr<backend::Signal> signal = std::make_shared<Signal>(context_, event, flags);
      return Mark(event).transform([&] { return signal; });
    });
  }

  // The typed calls spare the driver from looking the pointers up.
  CUresult CopyBytes(const backend::Region& to, const backend::Region& from, size_t bytes) {
    using enum backend::Region::Place;
    if (to.place == kGpu && from.place == kGpu)
      return Cuda().cuMemcpyDtoDAsync(Address(to.start), Address(from.start), bytes, stream_);
    if (to.place == kGpu && from.place == kPinned)
      return Cuda().cuMemcpyHtoDAsync(Address(to.start), from.start, bytes, stream_);
    if (to.place == kPinned && from.place == kGpu)
      return Cuda().cuMemcpyDtoHAsync(to.start, Address(from.start), bytes, stream_);
    return Cuda().cuMemcpyAsync(Address(to.start), Address(from.start), bytes, stream_);
  }

  Status EnqueueCooperative(const Kernel& kernel, const backend::Launch& launch) {
    std::vector<void*> arguments = AddressesOf(launch);
    return context_.Run("launching", [&] {
      return Cuda().cuLaunchCooperativeKernel(
          kernel.function, kernel.BlocksAlongX(launch.grid), launch.grid[1], launch.grid[2],
          launch.block[0], launch.block[1], launch.block[2],
          kernel.DynamicBytes(launch.shared_bytes), stream_, arguments.data());
    });
  }

  Context& context_;
  CUstream stream_;
};

}  // namespace

Result<std::unique_ptr<backend::Queue>> CreateQueue(Context& context, int priority) {
  CUstream stream = nullptr;
  return context
      .Run("creating a stream",
           [&] {
             return Cuda().cuStreamCreateWithPriority(&stream, CU_STREAM_NON_BLOCKING, priority);
           })
      .transform([&] { return std::make_unique<Queue>(context, stream); });
}

}  // namespace tripod::nvidia
