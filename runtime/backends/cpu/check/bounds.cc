// Finds accesses outside allocations and variables.

#include "runtime/backends/cpu/check/bounds.h"

#include <dlfcn.h>

#include <algorithm>

#include "runtime/check/lent_memory.h"

namespace tripod::cpu {
namespace {

using check::Arena;

Range SharedRange(const RunningBlock& running, const Site& site) {
  if ((site.flags & Site::kDynamicShared) == 0) return running.AllShared();
  return {std::bit_cast<uint64_t>(running.block->dynamic_shared),
          running.grid->dynamic_shared_bytes};
}

bool IsShared(const RunningBlock& running, const Site& site, uint64_t address) {
  return (site.flags & Site::kDynamicShared) != 0 || running.IsShared(address);
}

Range PageAround(uint64_t address, uint64_t bytes) {
  constexpr uint64_t kPage = 4096;
  return {address & -kPage, std::max(kPage, (address % kPage) + bytes)};
}

// For an address outside the arena. A GPU could not reach the host's own memory, but the CPU can,
// so that is no fault.
Range RangeOutside(const RunningBlock& running, const Observation& seen, uint32_t lane) {
  const uint64_t address = ValueOf(seen, lane);
  const Site& site = *seen.site;
  if (RunningBlock::IsPrivate(address)) return {address & -kStackBytes, kStackBytes};
  const Range arguments = {std::bit_cast<uint64_t>(running.grid->arguments),
                           running.grid->argument_bytes};
  if (arguments.Holds(address, 1)) return arguments;
  if (check::lent_memory::Holds(address)) return PageAround(address, site.bytes);
  // Kernels and their variables are loaded through /proc.
  Dl_info binary = {};
  const bool is_static = dladdr(std::bit_cast<void*>(address), &binary) != 0;
  if (!(is_static && std::string_view(binary.dli_fname).starts_with("/proc/")) &&
      running.IsFirst(check::kMemory, site)) {
    check::Report(
        {check::kMemory,
         std::format(
             "{}{}: {} {} bytes at {:#x}, which is {}",
             running.Name(running.ThreadOf(seen.warp, uint64_t{1} << lane)), At(site),
             site.kind == Site::kRead ? "reads" : "writes", site.bytes, address,
             is_static
                 ? "a variable of the host's; hipGetSymbolAddress gives a device variable's address"
                 : "not device memory, nor pinned or registered"),
         {running.Locate(site)}});
  }
  return PageAround(address, site.bytes);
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

Range BoundsCheck::RangeOf(const RunningBlock& running, const Observation& seen, uint32_t lane) {
  const Site& site = *seen.site;
  const uint64_t address = ValueOf(seen, lane);
  const uint64_t needed = Arena::Contains(address) ? 1 : site.bytes;
  Range& valid = valid_[site.range];
  if (valid.Holds(address, needed)) return valid;
  if (IsShared(running, site, address)) return valid = SharedRange(running, site);
  for (const Range& range : recent_) {
    if (range.Holds(address, needed)) return valid = range;
  }
  valid = Arena::Contains(address) ? Arena::Get()->Find(address).value_or(Arena::Record()).range
                                   : RangeOutside(running, seen, lane);
  return recent_[oldest_++ % recent_.size()] = valid;
}

void BoundsCheck::Misaligned(const RunningBlock& running, const Observation& seen) {
  const Site& site = *seen.site;
  if (!running.IsFirst(check::kMemory, site)) return;
  check::Report(
      {check::kMemory,
       std::format("{}{}: an access that needs an alignment of {} is {}",
                   running.Name(running.ThreadOf(seen.warp, seen.mask)), At(site), site.bytes,
                   running.Describe(ValueOf(seen, std::countr_zero(seen.mask)))),
       {running.Locate(site)}});
}

Status BoundsCheck::Overrun(const RunningBlock& running, const Observation& seen) {
  const auto offset = static_cast<int64_t>(ValueOf(seen, std::countr_zero(seen.mask)));
  return Refuse(running, seen, seen.mask,
                std::format("at offset {} of {}, which has {} bytes", offset, seen.site->object,
                            seen.site->object_bytes));
}

[[gnu::noinline]] Status BoundsCheck::CheckEachLane(const RunningBlock& running,
                                                    const Observation& seen) {
  const Site& site = *seen.site;
  for (uint64_t left = seen.mask; left != 0; left &= left - 1) {
    const uint64_t address = ValueOf(seen, std::countr_zero(left));
    const Range range = RangeOf(running, seen, std::countr_zero(left));
    if (range.Holds(address, site.bytes)) continue;
    if (!IsShared(running, site, address))
      return Refuse(running, seen, left, Arena::Get()->Describe(address));
    return Refuse(running, seen, left,
                  std::format("at offset {} of {} bytes of shared memory",
                              static_cast<int64_t>(address - range.start), range.bytes));
  }
  return {};
}

Status BoundsCheck::Check(const RunningBlock& running, const Observation& seen) {
  const uint32_t lane = std::countr_zero(seen.mask);
  const Range& last = valid_[seen.site->range];
  const Range range =
      last.Holds(ValueOf(seen, lane), seen.site->bytes) ? last : RangeOf(running, seen, lane);
  if (HoldsAll(range, seen, running.grid->warp_size)) return {};
  return CheckEachLane(running, seen);
}

}  // namespace tripod::cpu
