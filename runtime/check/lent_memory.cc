// Memory from outside the arena that kernels may use.

#include "runtime/check/lent_memory.h"

#include <bit>
#include <map>
#include <mutex>

#include "runtime/check/checks.h"
#include "support/handles.h"

namespace tripod::check::lent_memory {
namespace {

struct Ranges {
  std::mutex mutex;
  std::map<uint64_t, uint64_t, std::greater<>> sizes;
};

}  // namespace

void Add(const void* start, size_t bytes) {
  if (!Wanted()->Has(kMemory)) return;
  const std::scoped_lock lock(Lasting<Ranges>().mutex);
  Lasting<Ranges>().sizes[std::bit_cast<uint64_t>(start)] = bytes;
}

void Remove(const void* start) {
  if (!Wanted()->Has(kMemory)) return;
  const std::scoped_lock lock(Lasting<Ranges>().mutex);
  Lasting<Ranges>().sizes.erase(std::bit_cast<uint64_t>(start));
}

bool Holds(uint64_t address) {
  auto& ranges = Lasting<Ranges>();
  const std::scoped_lock lock(ranges.mutex);
  const auto found = ranges.sizes.lower_bound(address);
  return found != ranges.sizes.end() && address - found->first < found->second;
}

}  // namespace tripod::check::lent_memory
