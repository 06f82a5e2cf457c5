// Finds barriers and _sync functions that some threads pass by.

#include "runtime/backends/cpu/check/sync_points.h"

#include <algorithm>

#include "runtime/check/findings.h"

namespace tripod::cpu {
namespace {

[[gnu::cold, gnu::noinline]] void ReportAbsence(const RunningBlock& running, uint32_t warp,
                                                uint64_t lanes, const Site& missed) {
  if (!running.IsFirst(check::kSync, missed)) return;
  const bool is_barrier = missed.kind == Site::kBarrier;
  check::Report(
      {check::kSync,
       std::format("{}: does not reach the {}{}, {}", running.Name(running.ThreadOf(warp, lanes)),
                   is_barrier ? "barrier" : "_sync function", At(missed),
                   is_barrier ? "where other threads wait" : "whose mask names it"),
       {running.Locate(missed)}});
}

// Returns the lanes that they name.
[[gnu::noinline]] uint64_t CheckMasks(const RunningBlock& running, const Observation& seen) {
  uint64_t named = 0;
  ForEachLane(seen, [&](uint32_t lane, uint64_t mask) {
    named |= mask;
    if ((mask >> lane & 1) != 0 || !running.IsFirst(check::kSync, *seen.site)) return;
    check::Report(
        {check::kSync,
         std::format("{}: calls the _sync function{} with the mask {:#x}, which leaves it out",
                     running.Name(running.ThreadOf(seen.warp, uint64_t{1} << lane)), At(*seen.site),
                     mask),
         {running.Locate(*seen.site)}});
  });
  return named;
}

}  // namespace

void SyncPointCheck::Begin(const RunningBlock& running) {
  const uint32_t lanes = running.grid->warp_size;
  warps_.assign((running.block->threads + lanes - 1) / lanes, {});
  barriers_ = 0;
}

void SyncPointCheck::Arrive(const RunningBlock& running, const Observation& seen) {
  WarpState& warp = warps_[seen.warp];
  if (warp.barriers == barriers_) {
    for (WarpState& each : warps_) {
      if (each.barriers == barriers_) each.next = seen.site;
    }
    ++barriers_;
  }
  if (warp.next != seen.site) ReportAbsence(running, seen.warp, seen.mask, *warp.next);
  ++warp.barriers;
  warp.joins = 0;
}

void SyncPointCheck::Check(const RunningBlock& running, const Observation& seen) {
  const Site& site = *seen.site;
  WarpState& warp = warps_[seen.warp];
  if (const uint64_t late = seen.mask & warp.absent; late != 0) {
    ReportAbsence(running, seen.warp, late, *warp.missed);
    warp.absent = 0;
  }
  if (site.kind == Site::kJoin) {
    warp.joins |= site.bits;
    warp.joining_lanes = seen.mask;
    return;
  }

  // Lanes that never existed never show up, so they may count as absent.
  uint64_t named = ~uint64_t{0} >> (64 - running.grid->warp_size);
  if (site.kind == Site::kBarrier) {
    Arrive(running, seen);
  } else {
    named = CheckMasks(running, seen);
  }
  if ((named & ~seen.mask & ~warp.absent) != 0) warp.missed = &site;
  warp.absent |= named & ~seen.mask;
}

void SyncPointCheck::End(const RunningBlock& running) {
  for (uint32_t index = 0; index < warps_.size(); ++index) {
    const WarpState& warp = warps_[index];
    if (warp.barriers < barriers_ && (warp.joins & warp.next->bits) != 0)
      ReportAbsence(running, index, warp.joining_lanes, *warp.next);
  }
}

}  // namespace tripod::cpu
