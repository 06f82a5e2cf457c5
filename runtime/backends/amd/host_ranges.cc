// The process's own pages that GPUs have mapped.

#include "runtime/backends/amd/host_ranges.h"

#include "runtime/backends/amd/find_range.h"

namespace tripod::amd {

HostRanges& HostRanges::Get() {
  static HostRanges& ranges = *new HostRanges;
  return ranges;
}

void HostRanges::Add(void* start, const Range& range) {
  const std::scoped_lock lock(mutex_);
  ranges_[static_cast<std::byte*>(start)] = ranges_[range.on_gpu] = range;
}

void HostRanges::Remove(void* start) {
  const std::scoped_lock lock(mutex_);
  if (const auto node = ranges_.extract(static_cast<std::byte*>(start)))
    ranges_.erase(node.mapped().on_gpu);
}

std::optional<HostRanges::Range> HostRanges::Find(const void* pointer) {
  const auto* at = static_cast<const std::byte*>(pointer);
  const std::scoped_lock lock(mutex_);
  const auto* found = FindRange(ranges_, at);
  if (!found) return {};
  const auto& [start, range] = *found;
  return Range{range.on_gpu + (at - start), range.bytes - (at - start), range.migrates};
}

void* HostRanges::OnGpu(const void* pointer) {
  const std::optional<Range> range = Find(pointer);
  return range ? range->on_gpu : const_cast<void*>(pointer);
}

}  // namespace tripod::amd
