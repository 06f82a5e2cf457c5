// Reports the uses of unset values, with where those came from.

#include "runtime/backends/cpu/check/unset_values.h"

#include <cstring>

#include "runtime/check/findings.h"
#include "runtime/check/unset_memory.h"

namespace tripod::cpu {

void UnsetCheck::Begin(const RunningBlock& running) {
  sources_.clear();
  const Range shared = running.AllShared();
  std::memset(std::bit_cast<void*>(shared.start + kSharedShadow), 0, shared.bytes);
}

check::Finding UnsetCheck::Describe(const RunningBlock& running, const Observation& seen,
                                    uint32_t lane, const std::string& what) const {
  const Site& site = *seen.site;
  check::Finding finding = {check::kInit, "", {running.Locate(site)}};
  std::string origin;
  if (site.local)
    origin = *site.local != '\0' ? std::format("a variable that is declared at {}", site.local)
                                 : "a local variable";
  uint64_t latest = 0;
  for (const auto& [key, source] : sources_) {
    const auto [warp, from] = key;
    if (warp != seen.warp || (from->bits & site.bits) == 0 || (source.lanes >> lane & 1) == 0 ||
        source.time < latest)
      continue;
    latest = source.time;
    finding.locations.resize(1);
    finding.locations.push_back(running.Locate(*from));
    origin = from->kind == Site::kStrayShuffle
                 ? std::format("a shuffle{} of lane {}, which is outside its mask", At(*from),
                               source.values[lane])
                 : std::format("a read{}, {}", At(*from), running.Describe(source.values[lane]));
  }
  finding.text = std::format("{}{}: {}; it comes from {}",
                             running.Name(running.ThreadOf(seen.warp, uint64_t{1} << lane)),
                             At(site), what, origin.empty() ? "another lane" : origin);
  return finding;
}

void UnsetCheck::Check(const RunningBlock& running, const Observation& seen) {
  const Site& site = *seen.site;
  if (site.kind == Site::kUnsetUse) {
    if (!running.IsFirst(check::kInit, site)) return;
    check::Report(Describe(running, seen, std::countr_zero(seen.mask),
                           std::format("an uninitialised value decides {}", site.object)));
  } else if (site.kind == Site::kUnsetStore) {
    ForEachLane(seen, [&](uint32_t lane, uint64_t address) {
      check::unset_memory::NoteStore(
          address, site.bytes, (site.flags & Site::kRawBytes) != 0, running.ActorOf(site), [&] {
            return Describe(
                running, seen, lane,
                "an uninitialised value decides the result " + running.Describe(address));
          });
    });
  } else {
    Source& source = sources_[{seen.warp, &site}];
    source.time = ++time_;
    source.lanes |= seen.mask;
    ForEachLane(seen, [&](uint32_t lane, uint64_t value) { source.values[lane] = value; });
  }
}

}  // namespace tripod::cpu
