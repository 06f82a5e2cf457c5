// Loads special code at a moment when that holds nothing up.

#include "runtime/core/special/idle_loads.h"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <map>
#include <mutex>
#include <thread>
#include <vector>

namespace tripod {
namespace {

using Clock = std::chrono::steady_clock;

struct Backlog {
  std::vector<std::function<void()>> loads;
  uint64_t launches = 0;
  Clock::time_point since = Clock::now();
};

std::atomic<bool> has_backlog = false;
std::mutex mutex;
auto& backlogs = *new std::map<const Device*, Backlog>;

constexpr Clock::duration kLongestWait = std::chrono::seconds(1);

bool AwaitIdle(Device& device, Clock::duration patience) {
  const Clock::time_point deadline = Clock::now() + patience;
  while (!device.IsIdle()) {
    if (Clock::now() > deadline) return false;
    std::this_thread::yield();
  }
  return true;
}

// Asking costs about as much as a launch, so it gets rarer. A program that never waits for its
// device is at some point held up by a full queue anyway, and once lets that drain.
bool FindsIdle(Device& device, uint64_t launches, Clock::duration waited) {
  constexpr uint64_t kAskedAlways = 64;
  constexpr uint64_t kAskedEvery = 17;
  constexpr uint64_t kBeyondQueue = 2048;
  if (launches == kBeyondQueue) return AwaitIdle(device, std::min(waited, kLongestWait));
  return (launches <= kAskedAlways || launches % kAskedEvery == 0) && device.IsIdle();
}

}  // namespace

void LoadWhenIdle(Device& device, std::function<void()> load) {
  const std::scoped_lock lock(mutex);
  backlogs[&device].loads.push_back(std::move(load));
  has_backlog = true;
}

void RunIdleLoads(Device& device, bool patient) {
  if (!has_backlog.load(std::memory_order_relaxed)) return;
  std::unique_lock lock(mutex);
  const auto found = backlogs.find(&device);
  if (found == backlogs.end()) return;
  const uint64_t launches = ++found->second.launches;
  const Clock::duration waited = Clock::now() - found->second.since;
  lock.unlock();
  if (device.info().loading_waits &&
      !(patient ? AwaitIdle(device, kLongestWait) : FindsIdle(device, launches, waited)))
    return;
  lock.lock();
  const auto backlog = backlogs.extract(&device);
  has_backlog = !backlogs.empty();
  lock.unlock();
  if (!backlog) return;
  for (const auto& load : backlog.mapped().loads) load();
}

}  // namespace tripod
