// Finds the host's accesses to pinned and managed memory that a stream may still be using.

#include "runtime/check/host_watch.h"

#include <sys/mman.h>

#include <algorithm>
#include <map>
#include <mutex>

#include "runtime/check/arena.h"
#include "runtime/check/history.h"
#include "support/align.h"
#include "support/handles.h"

namespace tripod::check::host_watch {
namespace {

constexpr uint64_t kPage = 4096;
constexpr int kOpen = PROT_READ | PROT_WRITE;

struct Pages {
  void Allow(int protection) const {
    mprotect(std::bit_cast<void*>(start), end - start, protection);
  }
  auto operator<=>(const Pages&) const = default;

  uint64_t start;
  uint64_t end;
};

struct Watch {
  auto operator<=>(const Watch&) const = default;

  int protection;  // The strictest comes last.
  Pages pages;
  uint32_t slot;
};

struct Watches {
  std::mutex mutex;
  std::map<Watch, uint64_t, std::greater<>> ticks;  // Of the latest operation.
};

}  // namespace

void Protect(const Operation& operation, uint64_t address, uint64_t bytes, bool writes) {
  if (!Arena::Get()->IsWatched(address)) return;
  const Watch watch = {writes ? PROT_NONE : PROT_READ,
                       {address & -kPage, AlignUp(address + bytes, kPage)},
                       operation.slot};
  auto& watches = Lasting<Watches>();
  const std::scoped_lock lock(watches.mutex);
  watches.ticks[watch] = operation.tick;
  watch.pages.Allow(watch.protection);
}

void Release(const Clock& clock) {
  JoinHost(clock);
  const Clock host = HostClock();
  auto& watches = Lasting<Watches>();
  const std::scoped_lock lock(watches.mutex);
  const size_t ended = std::erase_if(watches.ticks, [&](const auto& entry) {
    const bool has_ended = host[entry.first.slot] >= entry.second;
    if (has_ended) entry.first.pages.Allow(kOpen);
    return has_ended;
  });
  if (ended == 0) return;
  for (const auto& [watch, tick] : watches.ticks) watch.pages.Allow(watch.protection);
}

void Forget(uint64_t address, uint64_t bytes) {
  auto& watches = Lasting<Watches>();
  const std::scoped_lock lock(watches.mutex);
  std::erase_if(watches.ticks,
                [&](const auto& entry) { return entry.first.pages.start - address < bytes; });
}

bool Admit(uint64_t address, bool writes, const CallStack& stack) {
  if (!Arena::Get()->IsWatched(address)) return false;
  const Operation operation = Operation::OfHost();
  // Whether it is atomic is not known, so it does not race with what is.
  Use use = Use::By(operation, Actor::OfHost("host code", stack), writes);
  use.is_atomic = use.may_publish = true;
  History::AddRange(operation, use, address, 1);
  auto& watches = Lasting<Watches>();
  const std::scoped_lock lock(watches.mutex);
  const bool is_still_watched = std::ranges::any_of(watches.ticks, [&](const auto& entry) {
    return entry.first.pages.start <= address && address < entry.first.pages.end;
  });
  Pages{address & -kPage, (address & -kPage) + kPage}.Allow(is_still_watched && !writes ? PROT_READ
                                                                                        : kOpen);
  return true;
}

}  // namespace tripod::check::host_watch
