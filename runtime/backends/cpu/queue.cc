// A queue on the CPU: turns commands into jobs on a timeline.

#include "runtime/backends/cpu/queue.h"

#include <algorithm>
#include <cstring>

#include "runtime/backends/cpu/kernel_job.h"
#include "runtime/backends/cpu/module.h"
#include "runtime/backends/cpu/timeline.h"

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

// Copies the bytes from `first` to `end`, counted through all rows.
void CopyRange(const backend::Copy& copy, size_t first, size_t end) {
  while (first < end) {
    const size_t row = first / copy.width;
    const size_t column = first % copy.width;
    const size_t bytes = std::min(copy.width - column, end - first);
    std::memmove(
        static_cast<std::byte*>(copy.destination) + (row * copy.destination_pitch) + column,
        static_cast<const std::byte*>(copy.source) + (row * copy.source_pitch) + column, bytes);
    first += bytes;
  }
}

void FillRange(const backend::Fill& fill, size_t first, size_t end) {
  std::byte* start = static_cast<std::byte*>(fill.destination) + first;
  const auto repeat = [&](auto value) {
    std::fill_n(reinterpret_cast<decltype(value)*>(start), (end - first) / sizeof(value), value);
  };
  if (fill.value_bytes == 1) repeat(static_cast<uint8_t>(fill.value));
  if (fill.value_bytes == 2) repeat(static_cast<uint16_t>(fill.value));
  if (fill.value_bytes == 4) repeat(fill.value);
}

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

class Queue final : public backend::Queue {
 public:
  Queue(WorkerPool& pool, Fault& fault, const backend::DeviceInfo& device)
      : timeline_(std::make_shared<Timeline>(pool)), fault_(fault), device_(device) {}

  Status Enqueue(const backend::Kernel& kernel, const backend::Launch& launch) override {
    return fault_.Get().transform([&] {
      timeline_->Enqueue(
          std::make_unique<KernelJob>(static_cast<const Kernel&>(kernel), launch, device_, fault_));
    });
  }

  Status Enqueue(const backend::Copy& copy) override {
    return EnqueueRange(copy.width * copy.rows, std::bind_front(CopyRange, copy));
  }

  Status Enqueue(const backend::Fill& fill) override {
    return EnqueueRange(fill.count * fill.value_bytes, std::bind_front(FillRange, fill));
  }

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
    const bool idle = timeline_->HasReached(timeline_->last_ticket());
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

std::unique_ptr<backend::Queue> CreateQueue(WorkerPool& pool, Fault& fault,
                                            const backend::DeviceInfo& device) {
  return std::make_unique<Queue>(pool, fault, device);
}

}  // namespace tripod::cpu
