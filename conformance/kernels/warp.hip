// Votes and shuffles act among the lanes that reach them together.

#include <cstdint>

#include "conformance/harness.h"

namespace tripod::conformance {
namespace {

constexpr unsigned kThreads = 150;  // The last warp is partial at either size.

// For each thread i, the lanes of its warp whose thread j has together(i, j).
template <typename Predicate>
std::vector<uint64_t> Masks(Predicate together) {
  return Tabulate(kThreads, [&, lanes = Lanes()](unsigned i) {
    uint64_t mask = 0;
    for (unsigned j = i / lanes * lanes; j < kThreads && j / lanes == i / lanes; ++j) {
      if (together(i, j)) mask |= uint64_t{1} << j % lanes;
    }
    return mask;
  });
}

TEST(Warp, SizeAndLanesAreTheDevices) {
  const auto results = OnDevice<unsigned>(
      1, dim3(10, 15), [] __device__(unsigned) { return warpSize * 100 + __lane_id(); });
  EXPECT_EQ(results,
            Tabulate(kThreads, [lanes = Lanes()](unsigned i) { return lanes * 100 + i % lanes; }));
}

TEST(Warp, VotesInTwoArmsOfABranch) {
  const auto results = OnDevice<int>(1, kThreads, [] __device__(unsigned i) {
    if (i % 2 == 0) return __any(1);
    return __any(0);
  });
  EXPECT_EQ(results, Tabulate(kThreads, [](unsigned i) { return i % 2 == 0 ? 1 : 0; }));
}

TEST(Warp, TheSameVoteInTwoArmsStaysApart) {
  const auto results = OnDevice<uint64_t>(1, kThreads, [] __device__(unsigned i) {
    if (i % 3 == 0) return __activemask();
    return __activemask();
  });
  EXPECT_EQ(results, Masks([](unsigned i, unsigned j) { return (i % 3 == 0) == (j % 3 == 0); }));
}

TEST(Warp, LanesLeaveALoopOneByOne) {
  const auto results = OnDevice<uint64_t>(1, kThreads, [] __device__(unsigned i) {
    uint64_t last = 0;
    for (unsigned iteration = 0; iteration <= i % 5; ++iteration) last = __activemask();
    return last;
  });
  EXPECT_EQ(results, Masks([](unsigned i, unsigned j) { return j % 5 >= i % 5; }));
}

TEST(Warp, LanesMeetAgainAfterALoop) {
  const auto results = OnDevice<uint64_t>(1, kThreads, [] __device__(unsigned i) {
    unsigned n = i + 1;
    while (n > 2) n = n % 2 == 0 ? n / 2 : 3 * n + 1;
    return __ballot(n != 0 && i % 7 == 0);
  });
  EXPECT_EQ(results, Masks([](unsigned, unsigned j) { return j % 7 == 0; }));
}

__device__ __attribute__((noinline)) uint64_t Company() { return __activemask(); }

TEST(Warp, ACalleeSeesItsCallersLanes) {
  const auto results = OnDevice<uint64_t>(
      1, kThreads, [] __device__(unsigned i) { return i % 4 == 1 ? Company() : 0; });
  EXPECT_EQ(results, Masks([](unsigned i, unsigned j) { return i % 4 == 1 && j % 4 == 1; }));
}

TEST(Warp, ShufflesStayInTheirSegments) {
  const auto results = OnDevice<double>(1, 128, [] __device__(unsigned i) {
    const double own = i;
    return __shfl(own, static_cast<int>(i * 5), 16) + 1e3 * __shfl_up(own, 3, 8) +
           1e6 * __shfl_down(own, 2, 4) + 1e9 * __shfl_xor(own, 9);
  });
  EXPECT_EQ(results, Tabulate(128, [](unsigned i) {
              return (i & ~15U) + i * 5 % 16 + 1e3 * (i % 8 < 3 ? i : i - 3) +
                     1e6 * (i % 4 < 2 ? i + 2 : i) + 1e9 * (i ^ 9);
            }));
}

#ifdef __HIP__
// A float converts to a float2, and the other arguments fit this better than HIP's own overloads.
using ::__shfl, ::__shfl_down, ::__shfl_up, ::__shfl_xor;
__device__ float2 __shfl_down(float2 own, unsigned delta, unsigned width) {
  return make_float2(__shfl_down(own.x, delta, width), __shfl_down(own.y, delta, width));
}

TEST(Warp, ShufflesTakeAnyIntegersAndAProgramsOverloads) {
  const auto results = OnDevice<float>(1, 64, [] __device__(unsigned i) {
    const float own = i;
    return __shfl_down(make_float2(0, own), 1, 2).y + __shfl(own, i, size_t{8}) -
           __shfl_up(own, 0) + __shfl_xor(own, 0U) - own;
  });
  EXPECT_EQ(results, Tabulate(64, [](unsigned i) { return static_cast<float>(i | 1); }));
}
#endif

}  // namespace
}  // namespace tripod::conformance
