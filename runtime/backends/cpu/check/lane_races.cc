// Finds accesses by two lanes of one warp with no __syncwarp between them.

#include "runtime/backends/cpu/check/lane_races.h"

#include <algorithm>
#include <span>

#include "runtime/check/findings.h"
#include "runtime/check/history.h"

namespace tripod::cpu {
namespace {

uint32_t RowsOf(const RunningBlock& running, const Observation& seen) {
  return running.grid->warp_size >> seen.row_shift;
}

bool Overlap(uint64_t a, uint64_t a_bytes, uint64_t b, uint64_t b_bytes) {
  return a < b + b_bytes && b < a + a_bytes;
}

[[gnu::cold, gnu::noinline]] void Report(const RunningBlock& running, const Observation& later,
                                         uint32_t lane, const Observation& earlier,
                                         uint32_t other) {
  if (!running.IsFirst(check::kWarp, *later.site, earlier.site)) return;
  const auto thread = [&](uint32_t each) {
    return running.ThreadOf(later.warp, uint64_t{1} << each);
  };
  check::Report(
      {check::kWarp,
       std::format("{}{}: race within a warp: it {} what {} {}{}, with no __syncwarp between, {}",
                   running.Name(thread(lane)), At(*later.site),
                   later.site->kind == Site::kRead ? "reads" : "writes",
                   running.NameOnly(thread(other)),
                   earlier.site->kind == Site::kRead ? "read" : "wrote", At(*earlier.site),
                   running.Describe(ValueOf(later, lane))),
       {running.Locate(*later.site), running.Locate(*earlier.site)}});
}

}  // namespace

void LaneRaceCheck::CompareLanes(const RunningBlock& running, const Observation& later,
                                 const Observation& earlier) {
  const int shift = std::bit_width(std::max(later.site->bytes, earlier.site->bytes) - 1);
  const auto hint = [&](uint64_t address) -> uint8_t& {
    return lanes_by_address_[((address >> shift) ^ (address >> shift >> 12)) %
                             lanes_by_address_.size()];
  };
  ForEachLane(earlier, [&](uint32_t lane, uint64_t address) { hint(address) = lane; });
  ForEachLane(later, [&](uint32_t lane, uint64_t address) {
    const auto touches = [&](uint32_t each) {
      return (earlier.mask >> each & 1) != 0 &&
             Overlap(address, later.site->bytes, ValueOf(earlier, each), earlier.site->bytes);
    };
    const uint32_t other = hint(address);
    // Where all lanes store one value, each may rely on its own store.
    if (other != lane && touches(other) && (earlier.site->kind == Site::kRead || !touches(lane)))
      Report(running, later, lane, earlier, other);
  });
}

[[gnu::always_inline]] inline void LaneRaceCheck::Compare(const RunningBlock& running,
                                                          const Access& later,
                                                          const Recent& recent) {
  const Observation& seen = later.seen;
  for (size_t age = 1; age <= std::min(recent.count, Recent::kMost); ++age) {
    const Access& earlier = recent.accesses[(recent.count - age) % recent.accesses.size()];
    if (earlier.first >= later.end || later.first >= earlier.end) continue;
    constexpr uint32_t kKinds = Site::kAtomic | Site::kVolatile;
    const Site& site = *earlier.seen.site;
    if ((site.flags & kKinds) == Site::kAtomic && (seen.site->flags & kKinds) == Site::kAtomic)
      continue;
    if (&site == seen.site && (site.flags & Site::kConstant) != 0) continue;
    const bool is_each_its_own =
        seen.row_shift != 0 && RowsOf(running, seen) == 1 &&
        earlier.seen.row_shift == seen.row_shift && seen.bases[0] == earlier.bases[0] &&
        seen.stride == earlier.seen.stride &&
        std::cmp_greater_equal(seen.stride, std::max(site.bytes, seen.site->bytes));
    if (!is_each_its_own) CompareLanes(running, seen, earlier.seen);
  }
}

void LaneRaceCheck::Check(const RunningBlock& running, const Observation& seen) {
  if (std::exchange(warp_, seen.warp) != seen.warp) Forget();
  const bool writes = seen.site->kind == Site::kWrite;
  Recent& own = writes ? writes_ : reads_;
  Access& access = own.accesses[own.count % own.accesses.size()];
  access.seen = seen;
  access.seen.bases = access.bases.data();
  // Lanes that are not active may have any address, which only costs a closer look.
  int64_t least = INT64_MAX;
  int64_t most = 0;
  for (uint32_t row = 0; row < RowsOf(running, seen); ++row) {
    const auto base = static_cast<int64_t>(access.bases[row] = seen.bases[row]);
    least = std::min(least, base);
    most = std::max(most, base);
  }
  const int64_t span = seen.stride * ((1 << seen.row_shift) - 1);
  access.first = std::max<int64_t>(least + std::min<int64_t>(span, 0), 0);
  access.end = most + std::max<int64_t>(span, 0) + seen.site->bytes;
  Compare(running, access, writes_);
  if (writes) Compare(running, access, reads_);
  ++own.count;
}

}  // namespace tripod::cpu
