// Memory from outside the arena that kernels may use.

#include "runtime/check/lent_memory.h"

#include <algorithm>
#include <bit>
#include <mutex>
#include <set>

#include "runtime/check/checks.h"
#include "support/handles.h"

namespace tripod::check::lent_memory {
namespace {

struct Ranges {
  std::mutex mutex;
  std::multiset<std::pair<uint64_t, uint64_t>> all;  // Starts and sizes. They may overlap.
};

}  // namespace

void Add(const void* start, size_t bytes) {
  if (!Wanted()->Has(kMemory)) return;
  const std::scoped_lock lock(Lasting<Ranges>().mutex);
  Lasting<Ranges>().all.emplace(std::bit_cast<uint64_t>(start), bytes);
}

void Remove(const void* start) {
  if (!Wanted()->Has(kMemory)) return;
  const auto address = std::bit_cast<uint64_t>(start);
  auto& ranges = Lasting<Ranges>();
  const std::scoped_lock lock(ranges.mutex);
  // Of those that start there, the longest stays longest.
  const auto found = ranges.all.lower_bound({address, 0});
  if (found != ranges.all.end() && found->first == address) ranges.all.erase(found);
}

bool Holds(uint64_t address) {
  auto& ranges = Lasting<Ranges>();
  const std::scoped_lock lock(ranges.mutex);
  return std::ranges::any_of(ranges.all,
                             [&](const auto& each) { return address - each.first < each.second; });
}

}  // namespace tripod::check::lent_memory
