// What the warps of a block have done to its shared memory since the last barrier.

#include "runtime/backends/cpu/check/shared_uses.h"

#include <algorithm>
#include <utility>

namespace tripod::cpu {
namespace {

bool AreAtOdds(const Site& a, const Site& b) {
  return (a.kind == Site::kWrite || b.kind == Site::kWrite) &&
         (a.flags & b.flags & Site::kAtomic) == 0 && (&a != &b || (a.flags & Site::kConstant) == 0);
}

}  // namespace

unsigned SharedUses::KindOf(const Site& site) {
  if ((site.flags & Site::kAtomic) != 0)
    return site.kind == Site::kRead ? kAtomicRead : kAtomicWrite;
  return site.kind == Site::kRead ? kRead : kWrite;
}

[[gnu::cold, gnu::noinline]] void SharedUses::FindRaces(uint32_t index, const Use& use) {
  for (const Use& earlier : lines_[index].uses) {
    const uint64_t both = earlier.bytes & use.bytes;
    if (both == 0 || earlier.warp == use.warp || !AreAtOdds(*earlier.site, *use.site)) continue;
    const int byte = std::countr_zero(both);
    races_.push_back({.later = use.At(byte),
                      .earlier = earlier.At(byte),
                      .offset = (index * kLineBytes) + byte});
  }
}

[[gnu::cold, gnu::noinline]] void SharedUses::DropForgotten(Line& line) const {
  std::erase_if(line.uses, [&](const Use& use) { return line.turn < first_turns_[use.warp]; });
  line.used = {};
  for (const Use& use : line.uses) line.used[KindOf(*use.site)] |= use.bytes;
}

void SharedUses::BeginTurn(Line& line) const {
  const uint64_t last = line.turn;
  if (last < first_turn_) {
    line.used = {};
    line.doubtful = {};
    line.uses.clear();
  } else {
    if (last < latest_first_turn_) DropForgotten(line);
    const auto [read, written, read_atomically, written_atomically] = line.used;
    line.doubtful = {written | written_atomically,
                     read | written | read_atomically | written_atomically, written,
                     read | written};
  }
  line.turn = turn_;
}

[[gnu::always_inline, gnu::flatten]] inline void SharedUses::AddToLine(const Site& site,
                                                                       uint32_t index,
                                                                       const LinePart& part) {
  Line& line = lines_[index];
  if (line.turn != turn_) BeginTurn(line);
  if ((part.bytes & line.doubtful[kind_]) != 0) FindRaces(index, {part, &site, warp_});
  if ((part.bytes & ~line.used[kind_]) == 0) return;
  line.used[kind_] |= part.bytes;
  line.uses.emplace_back(part, &site, warp_);
}

std::span<const SharedUses::Race> SharedUses::Add(const Observation& seen, uint64_t shared) {
  races_.clear();
  kind_ = KindOf(*seen.site);
  if (std::exchange(warp_, seen.warp) != seen.warp) ++turn_;
  LineSplitter(seen, [&](uint64_t line, const LinePart& part) {
    if (line - shared < kSharedBytes) AddToLine(*seen.site, (line - shared) / kLineBytes, part);
  }).Run();
  return races_;
}

}  // namespace tripod::cpu
