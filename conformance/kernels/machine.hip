// Clocks and compute units.

#include <algorithm>
#include <chrono>

#include "conformance/harness.h"

namespace tripod::conformance {
namespace {

TEST(Clocks, NeverRunBackwardsAndDoAdvance) {
  const auto ordered = OnDevice<int>(2, 64, [] __device__(unsigned) {
    const long long times[] = {clock(), clock64(), __clock(), __clock64()};
    while (clock64() < times[3] + 10000) {
    }
    return times[0] <= times[1] && times[1] <= times[2] && times[2] <= times[3];
  });
  EXPECT_EQ(ordered, std::vector(128, 1));
}

// A kernel cannot see more time pass than the host does around it, however slow the machine is.
TEST(Clocks, TheWallClockIsNoFasterThanItsRate) {
  int kilohertz = 0;
  ASSERT_OK(hipDeviceGetAttribute(&kilohertz, hipDeviceAttributeWallClockRate, 0));
  const auto wait = [ticks = 20LL * kilohertz] __device__(unsigned) {
    const long long start = wall_clock64();
    while (wall_clock64() - start < ticks) {
    }
    return 0;
  };
  OnDevice<int>(1, 128, wait);
  const auto start = std::chrono::steady_clock::now();
  OnDevice<int>(1, 128, wait);
  EXPECT_GE(std::chrono::steady_clock::now() - start, std::chrono::milliseconds(19));
}

TEST(ComputeUnits, AWarpIsOnOneOfThem) {
  const auto units = OnDevice<unsigned>(500, 32, [] __device__(unsigned) { return __smid(); });
  // AMD's hardware numbers its units with gaps.
  const bool has_gaps =
      Properties().integrated == 0 && !std::string_view(Properties().name).starts_with("NVIDIA");
  EXPECT_LT(std::ranges::max(units), has_gaps ? 2048U : Properties().multiProcessorCount);
  EXPECT_EQ(units, Tabulate(500 * 32, [&](unsigned i) { return units[i / 32 * 32]; }));
}

// It would take more registers than a block of 1,024 threads leaves to each.
__global__ void HoldManyValues(volatile double* cells) {
  constexpr int kValues = 48;
  double values[kValues];
#pragma unroll
  for (double& value : values) value = cells[0];
#pragma unroll
  for (int i = kValues - 1; i >= 0; --i) cells[1] = values[i];
}

TEST(Machine, AnyKernelFitsInTheLargestBlock) {
  int blocks = 0;
  EXPECT_OK(hipOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, HoldManyValues, 1024, 0));
  EXPECT_GT(blocks, 0);
  const Buffer<double> cells(std::vector{7.0, 0.0});
  HoldManyValues<<<1, 1024>>>(cells.data());
  EXPECT_EQ(cells.Read()[1], 7);
}

}  // namespace
}  // namespace tripod::conformance
