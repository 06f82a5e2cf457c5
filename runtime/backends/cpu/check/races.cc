// Finds accesses to shared memory by two warps with no barrier between them.

#include "runtime/backends/cpu/check/races.h"

#include "runtime/check/findings.h"

namespace tripod::cpu {
namespace {

[[gnu::cold, gnu::noinline]] void Report(const RunningBlock& running,
                                         const SharedUses::Race& race) {
  const auto& [later, earlier, offset] = race;
  if (!running.IsFirst(check::kRace, *later.site, earlier.site)) return;
  check::Report(
      {check::kRace,
       std::format(
           "{}{}: race on shared memory at offset {}: it {} what {} {}{}, with no barrier between",
           running.Name(running.ThreadOf(later.warp, uint64_t{1} << later.lane)), At(*later.site),
           offset, later.site->kind == Site::kRead ? "reads" : "writes",
           running.NameOnly(running.ThreadOf(earlier.warp, uint64_t{1} << earlier.lane)),
           earlier.site->kind == Site::kRead ? "read" : "wrote", At(*earlier.site)),
       {running.Locate(*later.site), running.Locate(*earlier.site)}});
}

}  // namespace

void RaceCheck::Begin() {
  warps_ = {};
  barriers_ = 0;
  uses_.Forget();
}

void RaceCheck::Check(const RunningBlock& running, const Observation& seen) {
  const Site& site = *seen.site;
  WarpState& warp = warps_[seen.warp];
  if (std::exchange(barriers_, warp.barriers) != warp.barriers) uses_.Forget();
  if (site.kind == Site::kWrite && (site.flags & Site::kAtomic) != 0 &&
      std::exchange(warp.fenced, false)) {
    uses_.ForgetThoseOf(seen.warp);
  }
  if ((site.flags & Site::kMayRace) == 0) return;
  const auto shared = reinterpret_cast<uintptr_t>(running.block->shared);
  for (const SharedUses::Race& race : uses_.Add(seen, shared)) Report(running, race);
}

}  // namespace tripod::cpu
