// A queue under the checker.

#include "runtime/backends/cpu/checked_queue.h"

#include <cstring>

#include "runtime/backends/cpu/check/launch_order.h"
#include "runtime/check/arena.h"
#include "runtime/check/history.h"
#include "runtime/check/host_watch.h"
#include "runtime/check/unset_memory.h"

namespace tripod::cpu {
namespace {

using check::Operation;
namespace host_watch = check::host_watch;

// Passes on what a query has found. If that is the end, the host comes after `clock`.
Result<bool> Seen(const check::Clock& clock, Result<bool> outcome) {
  if (outcome.value_or(true)) host_watch::Release(clock);
  return outcome;
}

struct Signal final : backend::Signal {
  Signal(std::shared_ptr<backend::Signal> plain, const check::Clock& at)
      : inner(std::move(plain)), clock(at) {}

  Result<bool> HasFired() override { return Seen(clock, inner->HasFired()); }
  Status Wait() override {
    Status status = inner->Wait();
    host_watch::Release(clock);
    return status;
  }
  Result<std::chrono::duration<double, std::milli>> Since(const backend::Signal& earlier) override {
    return inner->Since(*static_cast<const Signal&>(earlier).inner);
  }

  std::shared_ptr<backend::Signal> inner;
  check::Clock clock;
};

// The history of the host's own large buffers would take much memory, and their copies wait.
void AddToHistory(const Operation& operation, uint32_t actor, const void* start, size_t bytes,
                  bool writes, bool is_large) {
  const auto address = std::bit_cast<uint64_t>(start);
  if (check::Wanted()->Has(check::kOrder) && (!is_large || check::Arena::Contains(address)))
    check::History::AddRange(operation, check::Use::By(operation, actor, writes), address, bytes);
}

class CheckedQueue final : public backend::Queue {
 public:
  explicit CheckedQueue(std::unique_ptr<cpu::Queue> inner) : inner_(std::move(inner)) {}

  // Of the memory that the host shares, a kernel may use all that its arguments point into.
  Status Enqueue(const backend::Launch& launch) override {
    const Operation operation = clock_.Next();
    for (size_t offset = 0; offset + sizeof(uint64_t) <= launch.arguments.size();
         offset += sizeof(uint64_t)) {
      uint64_t word = 0;
      std::memcpy(&word, &launch.arguments[offset], sizeof(word));
      if (const auto found = check::IsHidden(word) ? check::Arena::Get()->Find(word) : std::nullopt)
        host_watch::Protect(operation, found->range.start, found->range.bytes, /*writes=*/true);
    }
    const uint64_t blocks = uint64_t{launch.grid[0]} * launch.grid[1] * launch.grid[2];
    return inner_->Launch(launch, std::make_shared<LaunchOrder>(operation, blocks));
  }

  Status Enqueue(const backend::Copy& copy) override {
    return Precede("a copy", copy).and_then([&] { return inner_->Enqueue(copy); });
  }

  Status Enqueue(const backend::Fill& fill) override {
    const backend::Copy rows = {.to = {fill.destination, fill.pitch},
                                .width = fill.count * fill.value_bytes,
                                .rows = fill.rows};
    return Precede("a fill", rows).and_then([&] { return inner_->Enqueue(fill); });
  }

  // Anything may come after a write to a word, or before the end of a wait for one.
  Status Enqueue(const backend::WordOperation& operation) override {
    if (operation.kind == backend::WordOperation::kWrite) {
      check::unset_memory::MarkAsSet(operation.address,
                                     operation.wide ? sizeof(uint64_t) : sizeof(uint32_t));
      host_watch::Release(clock_.Now());
    } else {
      check::Clock all;
      all.fill(UINT64_MAX);
      clock_.Join(all);
    }
    return inner_->Enqueue(operation);
  }

  Status Enqueue(backend::Graph& graph) override { return inner_->Enqueue(graph); }

  Status Prefetch(const void* pointer, size_t bytes, bool host) override {
    return inner_->Prefetch(pointer, bytes, host);
  }

  // The function may wake any thread of the host.
  Status CallHost(std::function<void(Status)> function) override {
    return inner_->CallHost(
        [clock = clock_.Now(), function = std::move(function)](const Status& status) {
          host_watch::Release(clock);
          function(status);
        });
  }

  Result<std::shared_ptr<backend::Signal>> Record(bool timed) override {
    return inner_->Record(timed).transform([&](std::shared_ptr<backend::Signal> plain) {
      return std::make_shared<Signal>(std::move(plain), clock_.Now());
    });
  }

  Status Await(const std::shared_ptr<backend::Signal>& signal) override {
    const auto& point = static_cast<const Signal&>(*signal);
    clock_.Join(point.clock);
    return inner_->Await(point.inner);
  }

  Result<bool> IsIdle() override {
    const check::Clock before = clock_.Now();
    return Seen(before, inner_->IsIdle());
  }

  Status Synchronize() override {
    const check::Clock before = clock_.Now();
    Status status = inner_->Synchronize();
    host_watch::Release(before);
    return status;
  }

 private:
  // Puts the checks of a copy, or of a fill if it has no source, ahead of it.
  Status Precede(const char* what, const backend::Copy& copy) {
    const check::Checks checks = *check::Wanted();
    if (!checks.Has(check::kOrder) && !checks.Has(check::kInit)) return {};
    const Operation operation = clock_.Next();
    for (const backend::Region* end : {&copy.from, &copy.to}) {
      const size_t bytes = end->Row(copy.rows - 1, copy.slices - 1) + copy.width - end->Row(0, 0);
      if (end->start)
        host_watch::Protect(operation, std::bit_cast<uint64_t>(end->start), bytes, end == &copy.to);
    }
    constexpr size_t kPiece = 1 << 20;
    const size_t pieces_in_row = (copy.width + kPiece - 1) / kPiece;
    const uint32_t actor = check::Actor::OfHost(what, check::CallStack::Here());
    const auto run = [=](void*, uint64_t piece) {
      const size_t row = piece / pieces_in_row;
      const size_t offset = piece % pieces_in_row * kPiece;
      const size_t bytes = std::min(kPiece, copy.width - offset);
      const bool is_large = copy.bytes() > kPiece;
      const std::byte* to = copy.to.Row(row % copy.rows, row / copy.rows) + offset;
      const std::byte* from =
          copy.from.start ? copy.from.Row(row % copy.rows, row / copy.rows) + offset : nullptr;
      if (from) AddToHistory(operation, actor, from, bytes, /*writes=*/false, is_large);
      AddToHistory(operation, actor, to, bytes, /*writes=*/true, is_large);
      if (checks.Has(check::kInit)) check::unset_memory::Copy(to, from, bytes, actor);
      return true;
    };
    return inner_->Enqueue(backend::NativeCall{what, pieces_in_row * copy.rows * copy.slices, run});
  }

  std::unique_ptr<cpu::Queue> inner_;
  check::StreamClock clock_;
};

}  // namespace

std::unique_ptr<backend::Queue> WithChecks(std::unique_ptr<Queue> queue) {
  return std::make_unique<CheckedQueue>(std::move(queue));
}

}  // namespace tripod::cpu
