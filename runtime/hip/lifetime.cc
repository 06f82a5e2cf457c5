// Forks of the process, and its end.

#include "runtime/hip/lifetime.h"

#include <pthread.h>

#include <algorithm>
#include <chrono>
#include <thread>

#include "runtime/check/allocations.h"

namespace tripod::hip {
namespace {

std::atomic<Platform*> watched = nullptr;
bool is_stranded = false;
thread_local bool child_is_stranded = false;

bool AllDevices(bool (*holds)(Device&)) {
  Platform* platform = watched;
  for (int i = 0; platform && i < platform->device_count(); ++i) {
    if (!holds(**platform->GetDevice(i))) return false;
  }
  return true;
}

// This comes after the program's destructors, and before the checks' conclusion.
[[gnu::destructor(102)]] void ReportLeaks() {
  Platform* platform = watched;
  if (!platform || !check::Wanted()->Has(check::kMemory) || is_stranded) return;
  std::vector<const void*> leaks;
  for (const Allocation& each : platform->memory().All()) {
    if (each.origin == Allocation::kAllocated || each.origin == Allocation::kOwned ||
        each.origin == Allocation::kInternal)
      leaks.push_back(each.start);
  }
  check::ReportLeaks(leaks);
}

}  // namespace

void WatchLifetime(Platform& platform) {
  watched = &platform;
  pthread_atfork(
      [] {
        child_is_stranded = is_stranded || !AllDevices([](Device& device) {
                              return device.info().shares_host_memory && device.IsIdle();
                            });
      },
      nullptr,
      [] {
        is_stranded = child_is_stranded;
        if (!is_stranded && check::Arena::Get()) watched = nullptr;  // The leaks are the parent's.
      });
}

bool IsStranded() { return is_stranded; }

bool AwaitDevicesBriefly() {
  using Clock = std::chrono::steady_clock;
  // A program has many binaries, which must not each wait for the same endless kernel.
  static std::atomic<bool> gave_up = false;
  const Clock::time_point deadline = Clock::now() + std::chrono::seconds(gave_up ? 0 : 5);
  while (!AllDevices([](Device& device) { return device.IsIdle(); })) {
    gave_up = Clock::now() > deadline;
    if (gave_up) return false;
    std::this_thread::sleep_for(std::chrono::microseconds(200));
  }
  gave_up = false;
  return true;
}

}  // namespace tripod::hip
