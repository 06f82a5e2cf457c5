// The record of shared memory's uses, against a list that is searched in full.

#include <gtest/gtest.h>

#include <algorithm>
#include <random>

#include "runtime/backends/cpu/check/shared_uses.h"

namespace tripod::cpu {
namespace {

constexpr uint64_t kShared = 1 << 20;  // Its address.
constexpr Site kRead = {.kind = Site::kRead, .bytes = 4};
constexpr Site kWrite = {.kind = Site::kWrite, .bytes = 4};
constexpr std::array<Site, 7> kSites = {{
    {.kind = Site::kRead, .bytes = 1},
    {.kind = Site::kRead, .bytes = 12},
    {.kind = Site::kRead, .bytes = 80},
    {.kind = Site::kWrite, .bytes = 1},
    {.kind = Site::kWrite, .bytes = 8},
    {.kind = Site::kRead, .flags = Site::kAtomic, .bytes = 4},
    {.kind = Site::kWrite, .flags = Site::kAtomic, .bytes = 4},
}};

struct LaneAccess : SharedUses::Access {
  uint64_t start;

  [[nodiscard]] bool Covers(uint64_t offset) const { return offset - start < site->bytes; }
  [[nodiscard]] bool RacesWith(const LaneAccess& other) const {
    const uint64_t first = std::max(start, other.start);
    return first < kSharedBytes && Covers(first) && other.Covers(first) && warp != other.warp &&
           (site->kind == Site::kWrite || other.site->kind == Site::kWrite) &&
           (site->flags == 0 || other.site->flags == 0);
  }
};

bool Touched(const std::vector<LaneAccess>& all, SharedUses::Access access, uint64_t offset) {
  return std::ranges::any_of(all, [&](const LaneAccess& each) {
    return each.site == access.site && each.warp == access.warp && each.lane == access.lane &&
           each.Covers(offset);
  });
}

// Some lanes are beyond the end of shared memory.
Observation RandomAccess(std::mt19937_64& random, uint32_t warp, std::array<uint64_t, 64>& bases) {
  const Site& site = kSites[random() % kSites.size()];
  const auto bytes = static_cast<int64_t>(site.bytes);
  const std::array<int64_t, 6> strides = {0, bytes, bytes, -bytes, 2 * bytes, 3};
  uint64_t base = kShared + kSharedBytes - (random() % 4000);
  for (uint64_t& each : bases) each = base += random() % 40 - 8;
  uint64_t mask = random() % 2 == 0 ? random() : UINT64_MAX;
  mask = (mask | 1) << random() % 64;
  return {.site = &site,
          .mask = mask,
          .bases = bases.data(),
          .stride = strides[random() % strides.size()],
          .row_shift = static_cast<uint32_t>(random() % 4 * 2),
          .warp = warp};
}

TEST(SharedUses, FindsTheFirstRaceBetweenTwoBarriersAndItsLanes) {
  constexpr int kIntervals = 3000;
  std::seed_seq seed = {1};
  std::mt19937_64 random(seed);
  SharedUses uses;
  int racy = 0;
  for (int interval = 0; interval < kIntervals; ++interval) {
    uses.Forget();
    std::vector<LaneAccess> all;
    bool expected = false;
    for (uint32_t warp = 0; warp < 4 && !expected; warp += random() % 2) {
      std::array<uint64_t, 64> bases;
      const Observation seen = RandomAccess(random, warp, bases);
      ForEachLane(seen, [&](uint32_t lane, uint64_t address) {
        const LaneAccess access = {{seen.site, warp, lane}, address - kShared};
        expected |= std::ranges::any_of(all, std::bind_front(&LaneAccess::RacesWith, access));
        all.push_back(access);
      });
      const std::span races = uses.Add(seen, kShared);
      ASSERT_EQ(!races.empty(), expected) << interval;
      for (const auto& [later, earlier, offset] : races)
        ASSERT_TRUE(Touched(all, later, offset) && Touched(all, earlier, offset)) << interval;
    }
    racy += expected ? 1 : 0;
  }
  EXPECT_GT(racy, kIntervals / 10);
  EXPECT_LT(racy, kIntervals * 9 / 10);
}

// Gives the warps that an access to the given words races with.
std::vector<uint32_t> Add(SharedUses& uses, const Site& site, uint32_t warp, uint64_t words) {
  const Observation seen = {
      .site = &site, .mask = words, .bases = &kShared, .stride = 4, .row_shift = 5, .warp = warp};
  std::vector<uint32_t> warps;
  for (const SharedUses::Race& race : uses.Add(seen, kShared)) warps.push_back(race.earlier.warp);
  return warps;
}

TEST(SharedUses, AWarpDoesNotRaceWithItsEarlierTurn) {
  SharedUses uses;
  Add(uses, kWrite, 0, 0b01);
  Add(uses, kWrite, 1, 0b10);
  EXPECT_EQ(Add(uses, kRead, 0, 0b11), std::vector{1U});
}

TEST(SharedUses, ForgetsOnlyWhatOneWarpHasDoneSoFar) {
  SharedUses uses;
  Add(uses, kWrite, 0, 0b001);
  Add(uses, kWrite, 1, 0b010);
  uses.ForgetThoseOf(1);
  EXPECT_TRUE(Add(uses, kWrite, 2, 0b010).empty());
  Add(uses, kWrite, 1, 0b100);
  EXPECT_EQ(Add(uses, kRead, 3, 0b111), (std::vector{0U, 2U, 1U}));
}

}  // namespace
}  // namespace tripod::cpu
