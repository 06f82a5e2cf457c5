// Finds accesses to shared memory by two warps with no barrier between them.

#include "runtime/backends/cpu/check/races.h"

#include <algorithm>

#include "runtime/backends/cpu/check/once.h"
#include "runtime/check/findings.h"

namespace tripod::cpu {
namespace {

constexpr uint32_t kWordBytes = 4;

bool IsHarmless(const Site& a, const Site& b) {
  return (a.flags & b.flags & Site::kAtomic) != 0 || (&a == &b && (a.flags & Site::kConstant) != 0);
}

[[gnu::cold]] void Report(const RunningBlock& running, const Site& site, uint32_t thread,
                          const Site& earlier, uint32_t other, uint64_t offset) {
  if (!IsFirstFinding(&site, &earlier)) return;
  check::Report(std::format(
      "{}{}: race on shared memory at offset {}: it {} what {} {}{}, with no barrier between",
      running.Name(thread), At(site), offset, site.kind == Site::kRead ? "reads" : "writes",
      running.NameOnly(other), earlier.kind == Site::kRead ? "read" : "wrote", At(earlier)));
}

}  // namespace

void RaceCheck::Begin() {
  warps_ = {};
  StartInterval(0);
}

void RaceCheck::StartInterval(uint32_t barriers) {
  if (words_.empty() || last_stamp_ > INT32_MAX) {
    words_.assign(kSharedBytes / kWordBytes, {});
    last_stamp_ = 0;
  }
  barriers_ = barriers;
  ++last_stamp_;
  for (WarpState& warp : warps_) warp.stamp = last_stamp_;
}

inline void RaceCheck::Note(const RunningBlock& running, Word& word, const Use& use,
                            uint64_t offset) {
  const auto compare = [&](const Use& earlier) {
    if (earlier.warp != use.warp && IsOpen(earlier) && (earlier.bytes & use.bytes) != 0 &&
        !IsHarmless(*use.site, *earlier.site)) {
      Report(running, *use.site, use.thread, *earlier.site, earlier.thread, offset);
    }
  };
  const bool writes = use.site->kind == Site::kWrite;
  compare(word.write);
  if (writes) compare(word.read);
  Use& first = writes ? word.write : word.read;
  if (!IsOpen(first) || (first.warp != use.warp && (first.bytes & use.bytes) == 0)) {
    first = use;
  } else if (first.warp == use.warp && first.site == use.site) {
    first.bytes |= use.bytes;
  }
}

void RaceCheck::Check(const RunningBlock& running, const Observation& seen) {
  const Site& site = *seen.site;
  WarpState& warp = warps_[seen.warp];
  if (site.kind == Site::kBarrier) ++warp.barriers;
  if (site.kind == Site::kFence) warp.fenced = true;
  if (site.kind != Site::kRead && site.kind != Site::kWrite) return;

  if (warp.barriers != barriers_) StartInterval(warp.barriers);
  if (site.kind == Site::kWrite && (site.flags & Site::kAtomic) != 0 &&
      std::exchange(warp.fenced, false)) {
    warp.stamp = ++last_stamp_;
  }
  if ((site.flags & Site::kMayRace) == 0) return;
  const auto shared = reinterpret_cast<uintptr_t>(running.block->shared);
  const uint32_t first_thread = seen.warp * running.grid->warp_size;
  ForEachLane(seen, [&](uint32_t lane, uint64_t address) {
    const uint64_t start = address - shared;
    if (start > kSharedBytes - site.bytes) return;
    for (uint64_t offset = start; offset < start + site.bytes;) {
      const uint64_t count =
          std::min(kWordBytes - (offset % kWordBytes), start + site.bytes - offset);
      Note(running, words_[offset / kWordBytes],
           {.site = &site,
            .stamp = warp.stamp,
            .thread = static_cast<uint16_t>(first_thread + lane),
            .warp = static_cast<uint8_t>(seen.warp),
            .bytes = static_cast<uint8_t>(((1U << count) - 1) << (offset % kWordBytes))},
           offset);
      offset += count;
    }
  });
}

}  // namespace tripod::cpu
