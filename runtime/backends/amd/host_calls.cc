// Runs a queue's host functions.

#include "runtime/backends/amd/host_calls.h"

#include <condition_variable>
#include <deque>
#include <thread>

namespace tripod::amd {

struct HostCalls::Pending {
  // An empty call ends the thread.
  void Push(std::function<void()> call) {
    const std::scoped_lock lock(mutex);
    calls.push_back(std::move(call));
    added.notify_one();
  }

  std::function<void()> Pop() {
    std::unique_lock lock(mutex);
    added.wait(lock, [&] { return !calls.empty(); });
    std::function<void()> call = std::move(calls.front());
    calls.pop_front();
    return call;
  }

  std::mutex mutex;
  std::condition_variable added;
  std::deque<std::function<void()>> calls;
};

HostCalls::~HostCalls() {
  if (pending_) pending_->Push({});
}

void HostCalls::Add(std::shared_ptr<Signal> before, std::function<void(Status)> function,
                    std::shared_ptr<Signal> after) {
  if (!pending_) {
    pending_ = std::make_shared<Pending>();
    std::thread([pending = pending_] {
      while (const std::function<void()> call = pending->Pop()) call();
    }).detach();
  }
  pending_->Push([before = std::move(before), function = std::move(function),
                  after = std::move(after)]() mutable {
    // What the function holds is let go before later work may count on that.
    std::exchange(function, nullptr)(before->Wait());
    after->Fire();
  });
}

}  // namespace tripod::amd
