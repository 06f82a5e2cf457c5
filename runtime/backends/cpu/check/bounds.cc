// Finds accesses outside allocations and variables.

#include "runtime/backends/cpu/check/bounds.h"

#include <algorithm>

namespace tripod::cpu {
namespace {

using check::Arena;

Range SharedRange(const RunningBlock& running, const Site& site) {
  const auto start = reinterpret_cast<uintptr_t>(running.block->shared);
  const auto dynamic = reinterpret_cast<uintptr_t>(running.block->dynamic_shared);
  const uint64_t bytes = running.grid->dynamic_shared_bytes;
  if ((site.flags & Site::kDynamicShared) != 0) return {.start = dynamic, .bytes = bytes};
  return {.start = start,
          .bytes = bytes == 0 ? running.grid->kernel->shared_bytes : dynamic - start + bytes};
}

bool IsShared(const RunningBlock& running, const Site& site, uint64_t address) {
  constexpr uint64_t kGuard = 4096;
  return (site.flags & Site::kDynamicShared) != 0 ||
         address - reinterpret_cast<uintptr_t>(running.block->shared) + kGuard <
             kSharedBytes + kGuard;
}

// Whether all lanes' accesses lie in `range`. For rows, the inactive lanes' count too.
bool HoldsAll(const Range& range, const Observation& seen, uint32_t lanes) {
  if (range.bytes < seen.site->bytes) return false;
  const uint64_t last = range.bytes - seen.site->bytes;
  bool holds = true;
  if (seen.row_shift == 0) {
    ForEachLane(seen, [&](uint32_t, uint64_t address) { holds &= address - range.start <= last; });
    return holds;
  }
  const uint64_t span = seen.stride * ((1 << seen.row_shift) - 1);
  for (uint32_t row = 0; row < lanes >> seen.row_shift; ++row)
    holds &= std::max(seen.bases[row] - range.start, seen.bases[row] + span - range.start) <= last;
  return holds;
}

Status Refuse(const RunningBlock& running, const Observation& seen, uint64_t lanes,
              const std::string& where) {
  const Site& site = *seen.site;
  const char* what = site.kind == Site::kRead ? "reads" : "writes";
  return Fail(Code::kIllegalAddress, "{}{}: {} {} bytes {}",
              running.Name(running.ThreadOf(seen.warp, lanes)), At(site),
              site.kind == Site::kOverrun ? "accesses" : what, site.bytes, where);
}

}  // namespace

Range BoundsCheck::RangeOf(const RunningBlock& running, const Site& site, uint64_t address) {
  Range& valid = valid_[site.range];
  if (valid.Holds(address, 1)) return valid;
  if (IsShared(running, site, address)) return valid = SharedRange(running, site);
  if (!Arena::Contains(address)) return {.start = address, .bytes = site.bytes};
  for (const Range& range : recent_) {
    if (range.Holds(address, 1)) return valid = range;
  }
  valid = Arena::Get()->Find(address).value_or(Range());
  return recent_[oldest_++ % recent_.size()] = valid;
}

Status BoundsCheck::Overrun(const RunningBlock& running, const Observation& seen) {
  const auto offset = static_cast<int64_t>(ValueOf(seen, std::countr_zero(seen.mask)));
  return Refuse(running, seen, seen.mask,
                std::format("at offset {} of {}, which has {} bytes", offset, seen.site->object,
                            seen.site->object_bytes));
}

Status BoundsCheck::Check(const RunningBlock& running, const Observation& seen) {
  const Site& site = *seen.site;
  const uint64_t first = ValueOf(seen, std::countr_zero(seen.mask));
  if (HoldsAll(RangeOf(running, site, first), seen, running.grid->warp_size)) return {};
  for (uint64_t left = seen.mask; left != 0; left &= left - 1) {
    const uint64_t address = ValueOf(seen, std::countr_zero(left));
    const Range range = RangeOf(running, site, address);
    if (range.Holds(address, site.bytes)) continue;
    if (!IsShared(running, site, address))
      return Refuse(running, seen, left, Arena::Get()->Describe(address));
    return Refuse(running, seen, left,
                  std::format("at offset {} of {} bytes of shared memory",
                              static_cast<int64_t>(address - range.start), range.bytes));
  }
  return {};
}

}  // namespace tripod::cpu
