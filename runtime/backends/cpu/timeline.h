// Runs a queue's commands one after another, with no thread of its own.

#ifndef TRIPOD_RUNTIME_BACKENDS_CPU_TIMELINE_H_
#define TRIPOD_RUNTIME_BACKENDS_CPU_TIMELINE_H_

#include <atomic>
#include <deque>
#include <functional>
#include <memory>
#include <variant>
#include <vector>

#include "runtime/backends/cpu/worker_pool.h"

namespace tripod::cpu {

// Whichever thread finishes a command starts the next. Commands have tickets, from 1 up. Work in
// flight keeps its timeline alive.
class Timeline : public std::enable_shared_from_this<Timeline> {
 public:
  // Runs on whichever thread comes to it, so it must be brief.
  struct Brief {
    std::function<void()> function;
  };
  // Gets a thread of its own, since it may block.
  struct Blocking {
    std::function<void()> function;
  };
  struct Await {
    std::shared_ptr<Timeline> other;
    uint64_t ticket;
  };
  using Command = std::variant<std::unique_ptr<Job>, Brief, Blocking, Await>;

  Timeline(WorkerPool& pool, int priority) : pool_(pool), priority_(priority) {}

  uint64_t Enqueue(Command command);

  // If so, no thread is still within the lock, which matters to a fork.
  bool IsIdle();
  [[nodiscard]] uint64_t last_ticket() const { return submitted_; }
  [[nodiscard]] bool HasReached(uint64_t ticket) const { return completed_ >= ticket; }
  void Wait(uint64_t ticket);

 private:
  struct Follower {
    uint64_t ticket;
    std::shared_ptr<Timeline> timeline;
  };

  // Returns false if the first command is done already. Otherwise something will call Advance.
  bool Start(Command& command);
  // Completes the first command, and goes on with the next ones.
  void Advance();
  // Returns the next command, and adds the timelines that this one released.
  Command* Complete(std::vector<std::shared_ptr<Timeline>>& released);
  void Sleep(uint64_t ticket);

  WorkerPool& pool_;
  int priority_;
  std::atomic<uint64_t> submitted_ = 0;
  alignas(64) std::atomic<uint64_t> completed_ = 0;
  std::atomic<uint32_t> wake_ups_ = 0;

  alignas(64) SpinLock lock_;  // Guards the rest, and changes of the counters.
  std::deque<Command> commands_;
  std::vector<Follower> followers_;
  uint64_t wake_at_ = UINT64_MAX;  // The first ticket for which a thread sleeps.
};

}  // namespace tripod::cpu

#endif  // TRIPOD_RUNTIME_BACKENDS_CPU_TIMELINE_H_
