// A queue on an AMD GPU.

#include "runtime/backends/amd/queue.h"

#include "runtime/backends/amd/helper_arguments.h"
#include "runtime/backends/amd/host_calls.h"
#include "runtime/backends/amd/host_ranges.h"
#include "runtime/backends/amd/transfers.h"

namespace tripod::amd {
namespace {

class Queue final : public backend::Queue {
 public:
  Queue(Context& context, Helpers& helpers, Cooperation& cooperation, int priority)
      : context_(context),
        helpers_(helpers),
        cooperation_(cooperation),
        timeline_(context, [&context, priority] { return context.rings.Lease(priority); }),
        transfers_(context, helpers, timeline_) {}

  Status Enqueue(const backend::Launch& launch) override {
    return launch.cooperative ? cooperation_.Enqueue(timeline_, launch)
                              : timeline_.Dispatch(launch);
  }
  Status Enqueue(const backend::Copy& copy) override { return transfers_.Enqueue(copy); }
  Status Enqueue(const backend::Fill& fill) override { return transfers_.Enqueue(fill); }

  // The word tells of other writes, so a barrier packet publishes them first, or fetches them
  // after.
  Status Enqueue(const backend::WordOperation& operation) override {
    static_assert(+WordArguments::kWrite == +backend::WordOperation::kWrite);
    const WordArguments word = {static_cast<WordArguments::Kind>(operation.kind), operation.wide,
                                HostRanges::Get().OnGpu(operation.address), operation.value,
                                operation.mask};
    const auto fence_if = [&](bool needed) {
      return needed ? timeline_.End().transform([](const auto&) {}) : Status();
    };
    return helpers_.Plan("tripod_word", word).and_then([&](const backend::Launch& launch) {
      return fence_if(word.kind == WordArguments::kWrite)
          .and_then([&] { return Enqueue(launch); })
          .and_then([&] { return fence_if(word.kind != WordArguments::kWrite); });
    });
  }

  Status Enqueue(backend::Graph& /*graph*/) override {
    return Fail(Code::kNotSupported, "this back end makes no graphs of its own");
  }

  Status Prefetch(const void* pointer, size_t bytes, bool host) override {
    if (!Hsa().has_svm) return context_.fault.Get();
    const hsa_agent_t place = host ? context_.agent.cpu : context_.agent.handle;
    return timeline_.Detour(
        [&](const std::shared_ptr<Signal>& before, const std::shared_ptr<Signal>& after) {
          const hsa_signal_t awaited = before->handle();
          return Check(Hsa().hsa_amd_svm_prefetch_async(const_cast<void*>(pointer), bytes, place, 1,
                                                        &awaited, after->handle()),
                       "prefetching");
        });
  }

  Status CallHost(std::function<void(Status)> function) override {
    return timeline_.Detour(
        [&](const std::shared_ptr<Signal>& before, const std::shared_ptr<Signal>& after) {
          host_calls_.Add(before, std::move(function), after);
          return Status();
        });
  }

  Result<std::shared_ptr<backend::Signal>> Record(bool timed) override {
    Result<std::shared_ptr<Signal>> signal = timed ? nullptr : timeline_.End();
    return signal && !*signal ? timeline_.Record() : signal;
  }

  Status Await(const std::shared_ptr<backend::Signal>& signal) override {
    return timeline_.Await(std::static_pointer_cast<Signal>(signal));
  }

  Result<bool> IsIdle() override {
    return timeline_.End().and_then([&](const std::shared_ptr<Signal>& end) {
      return end ? end->HasFired() : context_.fault.Get().transform([] { return true; });
    });
  }

  Status Synchronize() override { return timeline_.Synchronize(); }

 private:
  Context& context_;
  Helpers& helpers_;
  Cooperation& cooperation_;
  Timeline timeline_;
  Transfers transfers_;
  HostCalls host_calls_;  // The timeline's lock guards it.
};

}  // namespace

std::unique_ptr<backend::Queue> CreateQueue(Context& context, Helpers& helpers,
                                            Cooperation& cooperation, int priority) {
  return std::make_unique<Queue>(context, helpers, cooperation, priority);
}

}  // namespace tripod::amd
