// Lanes meet where the source says, and locks stay alive.

#include <bit>
#include <string>
#include <utility>

#include "conformance/harness.h"

namespace tripod::conformance {
namespace {

using Mask = unsigned long long;

// The lanes of a warp whose index leaves the same remainder as that of `lane`.
Mask Peers(unsigned lane, unsigned divisor) {
  Mask peers = 0;
  for (unsigned other = lane % divisor; other < Lanes(); other += divisor) peers |= 1ULL << other;
  return peers;
}

__device__ bool IsFirstLanes(unsigned key) {
  return key == __shfl(key, __builtin_ctzll(__ballot(1)));
}

template <typename Function>
void ExpectPeers(unsigned divisor, Function function) {
  EXPECT_EQ(OnDevice<Mask>(1, Lanes(), function),
            Tabulate(Lanes(), [&](unsigned lane) { return Peers(lane, divisor); }));
}

TEST(Reconvergence, CodeBeforeAFlagOrABreakRunsInItsIteration) {
  ExpectPeers(3, [] __device__(unsigned i) {
    Mask seen = 0;
    for (bool done = false; !done;) {
      if (IsFirstLanes(i % 3)) seen = __ballot(1), done = true;
    }
    return seen;
  });
  ExpectPeers(3, [] __device__(unsigned i) {
    Mask seen = 0;
    while (true) {
      if (IsFirstLanes(i % 3)) {
        seen = __ballot(1);
        break;
      }
    }
    return seen;
  });
  ExpectPeers(3, [] __device__(unsigned i) {
    Mask seen = 0;
    while (true) {
      if (!IsFirstLanes(i % 3)) continue;
      seen = __ballot(1);
      break;
    }
    return seen;
  });
}

TEST(Reconvergence, CodeBeforeAReturnOrAGotoRunsInItsIteration) {
  ExpectPeers(4, [] __device__(unsigned i) {
    for (unsigned k = 0;; ++k) {
      if (k == i % 4) return __activemask();
    }
  });
  ExpectPeers(4, [] __device__(unsigned i) {
    unsigned k = 0;
    Mask seen = 0;
  again:
    if (k++ == i % 4) {
      seen = __activemask();
      goto done;
    }
    goto again;
  done:
    return seen;
  });
}

TEST(Reconvergence, LanesMeetAtTheEndOfALoopAndOfEachIteration) {
  ExpectPeers(1, [] __device__(unsigned i) {
    while (!IsFirstLanes(i % 5)) {
    }
    return __activemask();
  });
  ExpectPeers(1, [] __device__(unsigned i) {
    Mask seen = ~0ULL;
    int left = 3;
    while (left-- > 0) {
      seen &= __activemask();
      if (i % 2 == 0) continue;
      seen |= __ballot(0);
    }
    return seen;
  });
}

TEST(Reconvergence, LanesThatJumpIntoALoopJoinItsFirstIteration) {
  ExpectPeers(1, [] __device__(unsigned i) {
    Mask seen = ~0ULL;
    int left = 3;
    if (i % 2 == 0) goto middle;
    do {
      seen |= __ballot(0);
    middle:
      seen &= __activemask();
    } while (--left > 0);
    return seen;
  });
}

__device__ void CountUnderLock(int* lock, volatile int* count) {
  __threadfence();
  *count = *count + 1;
  __threadfence();
  atomicExch(lock, 0);
}

TEST(Locks, ThatAreReleasedWithinTheirLoopsWorkOnEveryDevice) {
  const Buffer<int> cells(2);
  OnDevice<int>(3, 96, [lock = cells.data()] __device__(unsigned) {
    for (bool done = false; !done;) {
      if (atomicCAS(lock, 0, 1) == 0) CountUnderLock(lock, lock + 1), done = true;
    }
    while (true) {
      if (atomicCAS(lock, 0, 1) != 0) continue;
      CountUnderLock(lock, lock + 1);
      break;
    }
    return 0;
  });
  EXPECT_EQ(cells.Read(), (std::vector{0, 2 * 3 * 96}));
}

TEST(Locks, MayBeTakenAgainByALoopThatVotes) {
  const Buffer<int> cells(2);
  OnDevice<int>(3, 96, [lock = cells.data()] __device__(unsigned) {
    for (bool done = false; !done;) {
      if (atomicCAS(lock, 0, 1) != 0) continue;
      CountUnderLock(lock, lock + 1);
      done = true;
    }
    int together = 0;
    while (together == 0) {
      if (atomicCAS(lock, 0, 1) != 0) continue;
      together = __popcll(__activemask());
      CountUnderLock(lock, lock + 1);
    }
    return together;
  });
  EXPECT_EQ(cells.Read(), (std::vector{0, 2 * 3 * 96}));
}

__global__ void CountAndLeave(int* lock, int* seen) {
  if (threadIdx.x % 4 != 0) {
    while (true) {
      if (atomicCAS(lock, 0, 1) != 0) continue;
      CountUnderLock(lock, lock + 1);
      break;
    }
    return;
  }
  __syncthreads();
  seen[threadIdx.x / 4] = lock[1];
}

TEST(Locks, ABarrierWaitsForThreadsThatTakeOneOnTheirWayOut) {
  const Buffer<int> cells(2);
  const Buffer<int> seen(16);
  CountAndLeave<<<1, 64>>>(cells.data(), seen.data());
  EXPECT_EQ(seen.Read(), std::vector<int>(16, 48));
}

// As in a scan with look-back: the lanes wait for another warp, each for its own time, and then
// write to the same array.
TEST(Reconvergence, LanesThatWaitForAnotherWarpMeetAfterwards) {
  const Buffer<int> cells(Lanes() + 1);
  const auto sums = OnDevice<int>(1, 2 * Lanes(), [flags = cells.data()] __device__(int i) {
    volatile int* const all = flags;
    if (i == warpSize) {
      for (int lane = 0; lane < warpSize; ++lane) {
        for (const long long start = clock64(); clock64() - start < 2000;) {
        }
        all[lane] = 1;
      }
    }
    if (i >= warpSize) return warpSize;
    int sum = 0;
    while ((sum = all[i]) == 0) {
    }
    for (int step = 1; step < warpSize; step *= 2) sum += __shfl_xor(sum, step);
    all[warpSize] = sum;
    return sum;
  });
  EXPECT_EQ(sums, std::vector<int>(2 * Lanes(), Lanes()));
}

// As Kokkos reduces.
TEST(Reconvergence, LanesHandValuesOverInSharedMemoryWithNoBarrier) {
  const auto sums = OnDevice<unsigned>(2, 128, [] __device__(unsigned i) {
    __shared__ unsigned cells[128];
    unsigned* const own = cells + threadIdx.x;
    const int lane = static_cast<int>(threadIdx.x) % warpSize;
    *own = i;
    for (int step = 1; step < warpSize; step *= 2) {
      if (lane % (2 * step) == 0) *own += own[step];
    }
    return own[-lane];
  });
  EXPECT_EQ(sums, Tabulate(256, [](unsigned i) {
              return (i - (i % Lanes())) * Lanes() + (Lanes() * (Lanes() - 1) / 2);
            }));
}

__device__ __noinline__ int Triple(int x) { return 3 * x; }
__device__ __noinline__ int WarpSum(int x) {
  for (int step = 1; step < warpSize; step *= 2) x += __shfl_xor(x, step);
  return x;
}

// It is bounded, so that a failure is no hang.
template <typename Condition>
__device__ bool Await(Condition holds) {
  int tries = 0;
  while (!holds() && ++tries < 1 << 18) {
  }
  return tries < 1 << 18;
}

__device__ __noinline__ void LeaveInTurn(int* counts) {
  for (unsigned k = 0; k < 4; ++k) {
    if (threadIdx.x % 4 == k) {
      counts[threadIdx.x] = __popcll(__activemask());
      return;
    }
    __syncthreads();
  }
}

__global__ void CallThroughPointer(int* counts, bool calls) {
  void (*volatile function)(int*) = calls ? LeaveInTurn : nullptr;
  function(counts);
}

TEST(Reconvergence, ABarrierBehindAPointerDoesNotWaitForThreadsThatHaveReturned) {
  const Buffer<int> counts(2 * Lanes());
  CallThroughPointer<<<1, 2 * Lanes()>>>(counts.data(), true);
  EXPECT_EQ(counts.Read(), std::vector<int>(2 * Lanes(), Lanes() / 4));
}

__device__ __noinline__ void CountOftenUnderLock(int* lock) {
  volatile int* const count = lock + 1;
  const auto add = [=](int step) { *count = *count + step; };
  [=]<int... kSteps>(std::integer_sequence<int, kSteps...>) {
    (add(kSteps), ...);
  }(std::make_integer_sequence<int, 64>());
  CountUnderLock(lock, count);
}

TEST(Locks, MayBeReleasedInALargeCalleeWhereLanesRunApart) {
  const Buffer<int> cells(2);
  EXPECT_EQ(OnDevice<int>(1, 32,
                          [lock = cells.data()] __device__(unsigned) {
                            const bool got = Await([=] { return atomicCAS(lock, 0, 1) == 0; });
                            __threadfence();
                            const int together = __popcll(__activemask());
                            CountOftenUnderLock(lock);
                            return WarpSum(got ? together : 0);
                          }),
            std::vector<int>(32, 32));
  EXPECT_EQ(cells.Read()[1], 32 * (63 * 32 + 1));
}

TEST(Locks, ThatLanesSpinForStayAliveWhereLanesRunApart) {
  const Buffer<int> cells(40);
  const std::vector<int> all_got_it(32, 32);
  EXPECT_EQ(OnDevice<int>(1, 32,
                          [lock = cells.data()] __device__(unsigned) {
                            const bool got = Await([=] { return atomicCAS(lock, 0, 1) == 0; });
                            __threadfence();
                            volatile int* const count = lock + 1;
                            *count = *count + Triple(__popcll(__activemask()));
                            __threadfence();
                            atomicExch(lock, 0);
                            return WarpSum(got);
                          }),
            all_got_it);
  EXPECT_EQ(cells.Read()[1], 3 * 32);
  EXPECT_EQ(OnDevice<int>(1, 32,
                          [first = cells.data() + 2] __device__(unsigned i) {
                            volatile int* const done = first;
                            const bool got = i == 0 || Await([=] { return done[i - 1] != 0; });
                            done[i] = __any(1);
                            return WarpSum(got);
                          }),
            all_got_it);
}

}  // namespace
}  // namespace tripod::conformance
