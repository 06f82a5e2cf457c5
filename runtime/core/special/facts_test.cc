// Which facts are chosen, for made-up launches and allocations.

#include <gtest/gtest.h>

#include <random>

#include "runtime/core/special/facts.h"

namespace tripod {
namespace {

struct Arguments {
  std::byte* a = nullptr;
  std::byte* b = nullptr;
  int32_t size = 0;
  int32_t step = 0;
};

class Facts : public testing::Test {
 protected:
  // Two allocations apart, and two that touch.
  Facts() {
    for (const size_t start : {0, 512, 1024, 1280}) memory_.Add({.start = At(start), .bytes = 256});
  }

  std::byte* At(size_t offset) { return &bytes_.at(offset); }

  static backend::Launch LaunchOf(const Arguments& arguments) {
    return {.grid = {9, 1, 1},
            .block = {64, 1, 1},
            .arguments = std::as_bytes(std::span(&arguments, 1))};
  }

  LaunchFacts Choose(const std::vector<Arguments>& launches,
                     std::span<const LaunchFacts> earlier = {}) {
    std::vector<LaunchSample> samples;
    samples.reserve(launches.size());
    for (const Arguments& each : launches) samples.emplace_back(LaunchOf(each), memory_);
    return ChooseFacts(survey_, samples, earlier);
  }

  bool HoldFor(const LaunchFacts& facts, const Arguments& arguments) {
    return Holds(facts, LaunchOf(arguments), memory_);
  }

  alignas(16) std::array<std::byte, 2048> bytes_ = {};
  Memory memory_;
  KernelSurvey survey_ = {.fields = {{0, 8, true}, {8, 8, true}, {16, 4}, {20, 4}}};
};

TEST_F(Facts, LeaveOutACounterAndSurviveSwappedArrays) {
  const LaunchFacts facts =
      Choose({{At(0), At(512), 7, 0}, {At(512), At(0), 7, 1}, {At(0), At(512), 7, 2}});
  EXPECT_EQ(facts,
            (LaunchFacts{{64, 1, 1}, {9, 1, 1}, {{16, 4, 7}}, {{0, 16, 1}, {8, 16, 2}}, {}}));
  EXPECT_TRUE(HoldFor(facts, {At(528), At(16), 7, 99}));
  EXPECT_FALSE(HoldFor(facts, {At(0), At(512), 8, 0}));
  EXPECT_FALSE(HoldFor(facts, {At(4), At(512), 7, 0}));
  EXPECT_FALSE(HoldFor(facts, {At(0), At(128), 7, 0}));
  EXPECT_FALSE(HoldFor(facts, {At(0), At(256), 7, 0})) << "that is the first one's end";
  EXPECT_FALSE(HoldFor(facts, {At(1024), At(1280), 7, 0})) << "that may be the first one's end";
  memory_.Forget(At(512));
  EXPECT_FALSE(HoldFor(facts, {At(0), At(512), 7, 0}));
}

TEST_F(Facts, SayNothingOfMemoryThatMayBeMappedTwice) {
  memory_.Add({.start = At(1792), .bytes = 128, .origin = Allocation::kMapped});
  EXPECT_EQ(Choose({{.a = At(0), .b = At(1792)}}).pointers.back().region,
            LaunchFacts::Pointer::kAnywhere);
}

TEST_F(Facts, KeepWhatTexturesHaveInCommon) {
  const auto describe = [&](size_t start, std::vector<uint32_t> words) {
    memory_.Forget(At(start));
    memory_.Add({.start = At(start),
                 .bytes = 256,
                 .constants = std::make_shared<Constants>(2, std::move(words))});
  };
  describe(0, {640, 480});
  describe(512, {640, 480});
  const LaunchFacts facts = Choose({{At(0)}, {At(512)}});
  EXPECT_EQ(facts.pointees, (std::vector<LaunchFacts::Pointee>{{0, 2, 640}, {0, 3, 480}}));
  EXPECT_TRUE(HoldFor(facts, {At(512)}));
  EXPECT_FALSE(HoldFor(facts, {At(528)}));
  EXPECT_FALSE(HoldFor(facts, {At(1024)}));
  describe(512, {640, 400});
  EXPECT_FALSE(HoldFor(facts, {At(512)}));
}

TEST_F(Facts, KeepOneOfTwoAlternatingSettings) {
  std::vector<Arguments> launches;
  launches.reserve(16);
  for (int i = 0; i < 16; ++i) launches.push_back({At(0), nullptr, i % 2, i});
  EXPECT_EQ(Choose(launches).values, (std::vector<LaunchFacts::Value>{{8, 8, 0}, {16, 4, 1}}));
}

TEST_F(Facts, GiveUpOnAValueThatKeepsChanging) {
  std::vector<LaunchFacts> earlier;
  earlier.reserve(6);
  for (int step = 0; step < 6; ++step)
    earlier.push_back(Choose({{At(0), At(512), 7, step}}, earlier));
  EXPECT_FALSE(HoldFor(earlier.front(), {At(0), At(512), 7, 99}));
  EXPECT_TRUE(HoldFor(earlier.back(), {At(0), At(512), 7, 99}));
}

TEST_F(Facts, LeaveOutOperandsThatAreOutOfRange) {
  survey_.fields = {{.offset = 16, .size = 4, .divides = true},
                    {.offset = 20, .size = 4, .shifts = true}};
  EXPECT_EQ(Choose({{.size = 3, .step = 31}}).values.size(), 2);
  EXPECT_EQ(Choose({{.size = 0, .step = 32}}).values.size(), 0);
}

TEST_F(Facts, HoldForOneOfTheirSamplesAndNeverPartAnAllocation) {
  std::mt19937 random(1);
  const auto make = [&] {
    const auto pointer = [&] { return random() % 9 == 0 ? nullptr : At(random() % 12 * 128); };
    return Arguments{pointer(), pointer(), static_cast<int>(random() % 2),
                     static_cast<int>(random() % 9)};
  };
  for (int trial = 0; trial < 2000; ++trial) {
    std::vector<Arguments> launches(1 + random() % 16);
    std::ranges::generate(launches, make);
    const LaunchFacts facts = Choose(launches);
    ASSERT_TRUE(std::ranges::any_of(launches, [&](auto& each) { return HoldFor(facts, each); }));
    const bool says_apart = facts.pointers.size() == 2 &&
                            facts.pointers[0].region != facts.pointers[1].region &&
                            facts.pointers[0].region != 0 && facts.pointers[1].region != 0;
    Arguments other = make();
    other.b = other.a;
    ASSERT_FALSE(says_apart && HoldFor(facts, other));
  }
}

}  // namespace
}  // namespace tripod
