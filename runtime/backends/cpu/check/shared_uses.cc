// What the warps of a block have done to its shared memory since the last barrier.

#include "runtime/backends/cpu/check/shared_uses.h"

#include <algorithm>
#include <utility>

namespace tripod::cpu {
namespace {

// `count` is from 1 to 64.
uint64_t LowBits(uint64_t count) { return UINT64_MAX >> (64 - count); }

bool AreAtOdds(const Site& a, const Site& b) {
  return (a.kind == Site::kWrite || b.kind == Site::kWrite) &&
         (a.flags & b.flags & Site::kAtomic) == 0 && (&a != &b || (a.flags & Site::kConstant) == 0);
}

}  // namespace

SharedUses::Access SharedUses::Use::At(int byte) const {
  const uint64_t before = skipped + std::popcount(bytes & ~(UINT64_MAX << byte));
  uint64_t left = lanes;
  for (uint64_t i = 0; i < before / site->bytes; ++i) left &= left - 1;
  return {.site = site, .warp = warp, .lane = static_cast<uint32_t>(std::countr_zero(left))};
}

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

[[gnu::always_inline, gnu::flatten]] inline void SharedUses::AddToLine(
    const Site& site, uint64_t lanes, uint32_t index, uint64_t bytes, uint32_t skipped) {
  Line& line = lines_[index];
  if (line.turn != turn_) BeginTurn(line);
  if ((bytes & line.doubtful[kind_]) != 0) FindRaces(index, {&site, lanes, bytes, skipped, warp_});
  if ((bytes & ~line.used[kind_]) == 0) return;
  line.used[kind_] |= bytes;
  line.uses.emplace_back(&site, lanes, bytes, skipped, warp_);
}

[[gnu::always_inline]] inline void SharedUses::AddRun(const Site& site, uint64_t lanes,
                                                      uint64_t start, uint64_t bytes) {
  const uint64_t end = std::min<uint64_t>(start + bytes, kSharedBytes);
  for (uint64_t offset = start; offset < end; offset = (offset | (kLineBytes - 1)) + 1) {
    const uint64_t part = LowBits(std::min<uint64_t>(end - offset, kLineBytes));
    AddToLine(site, lanes, offset / kLineBytes, part << offset % kLineBytes, offset - start);
  }
}

// Lanes that follow each other in a row use the next element, or the same.
void SharedUses::AddRows(const Observation& seen, uint64_t shared) {
  const int row_lanes = 1 << seen.row_shift;
  for (uint64_t left = seen.mask; left != 0;) {
    const int lane = std::countr_zero(left);
    const int count = std::min(std::countr_one(left >> lane), row_lanes - (lane & (row_lanes - 1)));
    const uint64_t lanes = LowBits(count) << lane;
    const uint64_t start = ValueOf(seen, lane) - shared;
    if (start < kSharedBytes)
      AddRun(*seen.site, lanes, start, seen.site->bytes + ((count - 1) * seen.stride));
    left ^= lanes;
  }
}

void SharedUses::AddScattered(const Site& site, uint64_t mask, const uint64_t* addresses,
                              uint64_t shared) {
  const uint64_t size = site.bytes;
  const uint64_t element = LowBits(std::min<uint64_t>(size, kLineBytes));
  for (uint64_t left = mask; left != 0;) {
    const uint64_t before = left;
    const uint64_t start = addresses[std::countr_zero(left)] - shared;
    left &= left - 1;
    if (start >= kSharedBytes) continue;
    uint64_t byte = start % kLineBytes;
    if (byte + size > kLineBytes) [[unlikely]] {
      AddRun(site, before ^ left, start, size);
      continue;
    }
    const uint64_t line = shared + start - byte;
    uint64_t bytes = element << byte;
    for (; left != 0; left &= left - 1) {
      const uint64_t next = addresses[std::countr_zero(left)] - line;
      if (next > kLineBytes - size || next < byte + size) break;
      byte = next;
      bytes |= element << byte;
    }
    AddToLine(site, before ^ left, start / kLineBytes, bytes, 0);
  }
}

std::span<const SharedUses::Race> SharedUses::Add(const Observation& seen, uint64_t shared) {
  races_.clear();
  kind_ = KindOf(*seen.site);
  if (std::exchange(warp_, seen.warp) != seen.warp) ++turn_;
  if (seen.row_shift == 0) {
    AddScattered(*seen.site, seen.mask, seen.bases, shared);
  } else if (seen.stride == 0 || std::cmp_equal(seen.stride, seen.site->bytes)) {
    AddRows(seen, shared);
  } else {
    std::array<uint64_t, 64> addresses;
    ForEachLane(seen, [&](uint32_t lane, uint64_t address) { addresses[lane] = address; });
    AddScattered(*seen.site, seen.mask, addresses.data(), shared);
  }
  return races_;
}

}  // namespace tripod::cpu
