// A queue on the CPU: turns commands into jobs on a timeline.

#include "runtime/backends/cpu/queue.h"

#include <algorithm>
#include <cstring>
#include <thread>

#include "runtime/backends/cpu/ieee_mode.h"
#include "runtime/backends/cpu/kernel_job.h"
#include "runtime/backends/cpu/module.h"
#include "runtime/backends/cpu/timeline.h"
#include "runtime/backends/cpu/transfers.h"

namespace tripod::cpu {
namespace {

using Clock = std::chrono::steady_clock;

// Calls a function on pieces of a range of bytes.
class RangeJob final : public Job {
 public:
  // Moving this much takes about as long as waking a thread.
  static constexpr size_t kPiece = 256 << 10;
  using Action = std::function<void(size_t first, size_t end)>;

  RangeJob(size_t bytes, Action action)
      : Job((bytes + kPiece - 1) / kPiece, UINT64_MAX), bytes_(bytes), action_(std::move(action)) {}

  void Run(uint64_t first, uint64_t end) override {
    action_(first * kPiece, std::min(end * kPiece, bytes_));
  }

 private:
  size_t bytes_;
  Action action_;
};

class NativeJob final : public Job {
 public:
  NativeJob(backend::NativeCall call, Fault& fault)
      : Job(call.pieces, UINT64_MAX), call_(std::move(call)), fault_(fault) {}

  void Run(uint64_t first, uint64_t end) override {
    const IeeeMode mode;
    for (uint64_t piece = first; piece < end && !fault_.IsSet(); ++piece) {
      if (!call_.run(nullptr, piece))
        fault_.Set(
            {.code = Code::kLaunchFailure, .message = std::format("{} has failed", call_.name)});
    }
  }

 private:
  backend::NativeCall call_;
  Fault& fault_;
};

struct Signal final : backend::Signal {
  Signal(std::shared_ptr<Timeline> of, const Fault& device_fault)
      : timeline(std::move(of)), fault(device_fault) {}

  Result<bool> HasFired() override {
    const bool fired = timeline->HasReached(ticket);
    return fault.Get().transform([&] { return fired; });
  }

  Status Wait() override {
    timeline->Wait(ticket);
    return fault.Get();
  }

  Result<std::chrono::duration<double, std::milli>> Since(const backend::Signal& earlier) override {
    return time - static_cast<const Signal&>(earlier).time;
  }

  std::shared_ptr<Timeline> timeline;
  const Fault& fault;
  uint64_t ticket = 0;
  Clock::time_point time;
};

class PlainQueue final : public Queue {
 public:
  PlainQueue(WorkerPool& pool, Fault& fault, const backend::DeviceInfo& device, int priority)
      : timeline_(std::make_shared<Timeline>(pool, priority)), fault_(fault), device_(device) {}

  Status Enqueue(const backend::Launch& launch) override { return Launch(launch, nullptr); }

  Status Launch(const backend::Launch& launch, std::shared_ptr<LaunchOrder> order) override {
    return fault_.Get().transform([&] {
      timeline_->Enqueue(std::make_unique<KernelJob>(static_cast<const Kernel&>(*launch.kernel),
                                                     launch, device_, fault_, std::move(order)));
    });
  }

  Status Enqueue(const backend::Copy& copy) override {
    return EnqueueRange(copy.bytes(), std::bind_front(CopyRange, copy));
  }

  Status Enqueue(const backend::Fill& fill) override {
    return EnqueueRange(fill.count * fill.value_bytes * fill.rows,
                        std::bind_front(FillRange, fill));
  }

  Status Enqueue(const backend::WordOperation& operation) override {
    if (operation.kind == backend::WordOperation::kWrite) {
      timeline_->Enqueue(Timeline::Brief{std::bind_front(TryWordOperation, operation)});
      return {};
    }
    // Any store may end the wait, and none wakes a thread, so this one looks.
    timeline_->Enqueue(Timeline::Blocking{[operation, &fault = fault_] {
      const auto is_over = [&] { return TryWordOperation(operation) || fault.IsSet(); };
      constexpr std::chrono::microseconds kPause(100);
      for (bool over = SpinUntil(kPause, is_over); !over; over = is_over())
        std::this_thread::sleep_for(kPause);
    }});
    return {};
  }

  Status Enqueue(backend::Graph& /*graph*/) override {
    return InvalidValue("the CPU has no graphs of its own");
  }

  Status Enqueue(const backend::NativeCall& call) override {
    return fault_.Get().transform([&] {
      if (call.pieces == 0) {
        timeline_->Enqueue(
            Timeline::Brief{[call, &fault = fault_] { NativeJob(call, fault).Run(0, 1); }});
      } else {
        timeline_->Enqueue(std::make_unique<NativeJob>(call, fault_));
      }
    });
  }

  Status Prefetch(const void* /*pointer*/, size_t /*bytes*/, bool /*host*/) override { return {}; }

  Status CallHost(std::function<void(Status)> function) override {
    timeline_->Enqueue(Timeline::Blocking{
        [function = std::move(function), &fault = fault_] { function(fault.Get()); }});
    return {};
  }

  Result<std::shared_ptr<backend::Signal>> Record(bool timed) override {
    auto signal = std::make_shared<Signal>(timeline_, fault_);
    signal->ticket =
        timed ? timeline_->Enqueue(Timeline::Brief{[signal] { signal->time = Clock::now(); }})
              : timeline_->last_ticket();
    return signal;
  }

  Status Await(const std::shared_ptr<backend::Signal>& signal) override {
    const auto& point = static_cast<const Signal&>(*signal);
    timeline_->Enqueue(Timeline::Await{.other = point.timeline, .ticket = point.ticket});
    return {};
  }

  Result<bool> IsIdle() override {
    const bool idle = timeline_->IsIdle();
    return fault_.Get().transform([&] { return idle; });
  }

  Status Synchronize() override {
    timeline_->Wait(timeline_->last_ticket());
    return fault_.Get();
  }

 private:
  Status EnqueueRange(size_t bytes, RangeJob::Action action) {
    return fault_.Get().transform([&] {
      if (bytes <= RangeJob::kPiece) {
        timeline_->Enqueue(Timeline::Brief{std::bind_front(std::move(action), 0, bytes)});
      } else {
        timeline_->Enqueue(std::make_unique<RangeJob>(bytes, std::move(action)));
      }
    });
  }

  std::shared_ptr<Timeline> timeline_;
  Fault& fault_;
  const backend::DeviceInfo& device_;
};

}  // namespace

std::unique_ptr<Queue> CreateQueue(WorkerPool& pool, Fault& fault,
                                   const backend::DeviceInfo& device, int priority) {
  return std::make_unique<PlainQueue>(pool, fault, device, priority);
}

}  // namespace tripod::cpu
