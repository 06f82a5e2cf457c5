// Finds accesses to global memory by two warps, blocks or streams that nothing puts in order.

#include "runtime/backends/cpu/check/global_races.h"

#include <cstring>

#include "runtime/check/findings.h"
#include "runtime/check/hidden.h"

namespace tripod::cpu {
namespace {

using check::History;
using check::Use;

// Of each observer: the block whose store is in the history, but may not be in memory yet.
struct alignas(64) Storing {
  std::atomic<uint64_t> block;
};
constinit std::array<Storing, 256> storing = {};
constinit std::atomic<size_t> observers = 0;

uint64_t NameOfBlock(const Use& use) { return (uint64_t{use.tick} << 32) | use.block; }

bool MayBeUnderway(const Use& store) {
  const std::span used = std::span(storing).first(std::min(observers.load(), storing.size()));
  return std::ranges::contains(used, NameOfBlock(store),
                               [](const Storing& each) { return each.block.load(); });
}

const std::byte* ContentsOf(uint64_t address) {
  return check::Reveal(std::bit_cast<const std::byte*>(address));
}

}  // namespace

GlobalRaceCheck::GlobalRaceCheck() : storing_(storing[observers++ % storing.size()].block) {}

void GlobalRaceCheck::Begin(const RunningBlock& running) {
  barriers_ = {};
  within_block_ = {};
  block_ = running.index();
  has_acquired_ = false;
  rewrites_.clear();
  recent_.Forget();
}

void GlobalRaceCheck::Fence(const RunningBlock& running, const Observation& seen) {
  recent_.Forget();
  within_block_.Add(barriers_[seen.warp], seen.warp);
  if ((seen.site->flags & Site::kDeviceWide) == 0) return;
  const std::atomic_ref shared = running.grid->order->PublishedBy(block_);
  Published published = shared;
  published.Add(barriers_[seen.warp], seen.warp);
  shared = published;
}

[[gnu::always_inline]] inline bool GlobalRaceCheck::Precedes(const RunningBlock& running,
                                                             const Use& earlier,
                                                             const Use& use) const {
  const Grid& grid = *running.grid;
  if (earlier.tick != use.tick) {
    return grid.order->operation().Follows(earlier.slot, earlier.tick) ||
           !grid.checks.Has(check::kOrder) || (has_acquired_ && earlier.may_publish);
  }
  if (earlier.block != use.block)
    return has_acquired_ &&
           grid.order->PublishedBy(earlier.block).load().Covers(earlier.barriers, earlier.warp);
  return earlier.warp == use.warp || earlier.barriers != use.barriers ||
         (has_acquired_ && within_block_.Covers(earlier.barriers, earlier.warp));
}

void GlobalRaceCheck::Check(const RunningBlock& running, const Observation& seen) {
  const Site& site = *seen.site;
  const bool is_atomic = (site.flags & Site::kAtomic) != 0;
  const bool writes = site.kind == Site::kWrite;
  has_acquired_ |= is_atomic && (!writes || (site.flags & Site::kUpdate) != 0);
  if ((site.flags & (Site::kStaticShared | Site::kDynamicShared)) != 0) return;

  // Taking a line's lock waits for memory, so scattered lines are all asked for first.
  if (seen.row_shift == 0)
    ForEachLane(seen, [](uint32_t, uint64_t address) { History::Prefetch(address); });
  Use use = {};  // It is made when the first line needs it.
  LineSplitter(seen, [&] [[gnu::always_inline]] (uint64_t line, const LinePart& part) {
    if (running.IsShared(line) || RunningBlock::IsPrivate(line)) return;
    if (writes || is_atomic) {
      recent_.ForgetLine(line);
    } else if (!recent_.Add(line, part.bytes, seen.warp)) {
      return;
    }
    if (use.bytes == 0) use = UseOf(running, seen);
    use.bytes = part.bytes;
    Note(running, seen, use, line, part);
  }).Run();
}

[[gnu::always_inline]] inline Use GlobalRaceCheck::UseOf(const RunningBlock& running,
                                                         const Observation& seen) {
  const Site& site = *seen.site;
  Use use =
      Use::By(running.grid->order->operation(), running.ActorOf(site), site.kind == Site::kWrite);
  use.is_atomic = (site.flags & Site::kAtomic) != 0;
  use.may_publish = (site.flags & Site::kDeviceWide) != 0;
  use.block = block_;
  use.barriers = barriers_[seen.warp];
  use.warp = seen.warp;
  if (use.writes) storing_.store(NameOfBlock(use), std::memory_order_relaxed);
  return use;
}

[[gnu::noinline, gnu::flatten]] void GlobalRaceCheck::Note(const RunningBlock& running,
                                                           const Observation& seen, const Use& use,
                                                           uint64_t line, const LinePart& part) {
  constexpr uint64_t kAhead = 4 * kLineBytes;
  History::Prefetch(line + kAhead);
  History::Add(
      line, use, [&](const Use& earlier) { return Precedes(running, earlier, use); },
      [&] [[gnu::cold, gnu::noinline]] (const Use& earlier) {
        if (earlier.tick != use.tick) return History::ReportDisorder(use, earlier, line);
        const uint64_t address = History::FirstInCommon(use, earlier, line);
        const uint32_t lane = part.LaneAt(static_cast<int>(address - line), *seen.site);
        Clash(running,
              {use, earlier, address, running.ThreadOf(seen.warp, uint64_t{1} << lane), seen.site});
      });
}

[[gnu::cold, gnu::noinline]] void GlobalRaceCheck::Clash(const RunningBlock& running,
                                                         const Race& race) {
  if (!running.grid->checks.Has(check::kRace)) return;
  if (!race.later.writes || !race.earlier.writes) return Report(running, race);
  if (race.earlier.block != block_ && MayBeUnderway(race.earlier)) return;
  Rewrite& rewrite = rewrites_.emplace_back(race, race.address & -uint64_t{kLineBytes});
  std::memcpy(rewrite.before.data(), ContentsOf(rewrite.line), kLineBytes);
}

void GlobalRaceCheck::JudgeRewrites(const RunningBlock& running) {
  for (const auto& [race, line, before] : rewrites_) {
    bool has_changed = false;
    for (uint64_t left = race.later.bytes & race.earlier.bytes; left != 0; left &= left - 1)
      has_changed |= before[std::countr_zero(left)] != ContentsOf(line)[std::countr_zero(left)];
    if (has_changed) Report(running, race);
  }
  rewrites_.clear();
}

void GlobalRaceCheck::Report(const RunningBlock& running, const Race& race) {
  const auto& [later, earlier, address, thread, site] = race;
  if (!check::IsFirst(check::kRace, later.actor, earlier.actor)) return;
  const check::Location other = check::Actor::Find(earlier.actor).Locate();
  const bool is_near = earlier.block == later.block;
  check::Report(
      {check::kRace,
       std::format(
           "{}{}: race on global memory: it {} what warp {} of {} {}{}, with no {} between, {}",
           running.Name(thread), At(*site), later.writes ? "writes" : "reads", +earlier.warp,
           is_near ? "its block" : running.NameOfBlock(earlier.block),
           earlier.writes ? "wrote" : "read", check::At(other.place),
           is_near ? "barrier" : "fence and flag", check::DescribeAddress(address)),
       {running.Locate(*site), other}});
}

}  // namespace tripod::cpu
