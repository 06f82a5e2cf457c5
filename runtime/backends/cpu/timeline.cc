// Runs a queue's commands one after another, with no thread of its own.

#include "runtime/backends/cpu/timeline.h"

#include <climits>
#include <thread>

namespace tripod::cpu {

uint64_t Timeline::Enqueue(Command command) {
  std::unique_lock lock(lock_);
  Command& queued = commands_.emplace_back(std::move(command));
  const uint64_t ticket = ++submitted_;
  const bool is_first = commands_.size() == 1;
  lock.unlock();
  if (is_first && !Start(queued)) Advance();
  return ticket;
}

bool Timeline::IsIdle() {
  const std::scoped_lock lock(lock_);
  return commands_.empty();
}

bool Timeline::Start(Command& command) {
  if (const auto* job = std::get_if<std::unique_ptr<Job>>(&command)) {
    pool_.Submit(**job, this, completed_ + 1, priority_,
                 [self = shared_from_this()] { self->Advance(); });
    return true;
  }
  if (const auto* brief = std::get_if<Brief>(&command)) {
    brief->function();
    return false;
  }
  if (const auto* blocking = std::get_if<Blocking>(&command)) {
    std::thread([self = shared_from_this(), blocking] {
      blocking->function();
      self->Advance();
    }).detach();
    return true;
  }
  const auto [other, ticket] = std::get<Await>(command);
  const std::scoped_lock lock(other->lock_);
  if (other->HasReached(ticket)) return false;
  other->followers_.push_back({.ticket = ticket, .timeline = shared_from_this()});
  return true;
}

Timeline::Command* Timeline::Complete(std::vector<std::shared_ptr<Timeline>>& released) {
  std::unique_lock lock(lock_);
  const Command done = std::move(commands_.front());  // Destroyed after the lock is released.
  commands_.pop_front();
  const uint64_t ticket = ++completed_;
  std::erase_if(followers_, [&](const Follower& follower) {
    if (follower.ticket == ticket) released.push_back(follower.timeline);
    return follower.ticket == ticket;
  });
  const bool wakes = ticket >= wake_at_;
  if (wakes) {
    wake_at_ = UINT64_MAX;
    ++wake_ups_;
  }
  Command* next = commands_.empty() ? nullptr : &commands_.front();
  lock.unlock();
  if (wakes) Wake(wake_ups_, INT_MAX);
  return next;
}

// A list, and not recursion, since streams may wait for each other in a chain of any length.
void Timeline::Advance() {
  std::vector<std::shared_ptr<Timeline>> released;
  std::shared_ptr<Timeline> held;
  for (Timeline* timeline = this;;) {
    Command* next = timeline->Complete(released);
    if (next && !timeline->Start(*next)) continue;
    if (released.empty()) return;
    held = std::move(released.back());
    released.pop_back();
    timeline = held.get();
  }
}

void Timeline::Sleep(uint64_t ticket) {
  std::unique_lock lock(lock_);
  if (HasReached(ticket)) return;
  wake_at_ = std::min(wake_at_, ticket);
  const uint32_t seen = wake_ups_;
  lock.unlock();
  SleepOn(wake_ups_, seen);
}

void Timeline::Wait(uint64_t ticket) {
  pool_.HelpUntil(this, ticket, [&] { return HasReached(ticket); }, [&] { Sleep(ticket); });
}

}  // namespace tripod::cpu
