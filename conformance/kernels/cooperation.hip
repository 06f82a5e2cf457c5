// Threads that work together: barriers, shared memory, atomics and polling.

#include <algorithm>

#include "conformance/harness.h"

namespace tripod::conformance {
namespace {

TEST(Barriers, ATreeReductionInAnyBlockShape) {
  for (const dim3 block : {dim3(1), dim3(20), dim3(256), dim3(16, 16), dim3(5, 7, 9), dim3(1024)}) {
    const auto sums = OnDevice<unsigned>(5, block, [] __device__(unsigned i) {
      __shared__ unsigned cells[1024];
      const unsigned t = ThreadInBlock();
      cells[t] = i;
      for (unsigned step = 512; step > 0; step /= 2) {
        __syncthreads();
        if (t < step && t + step < Volume(blockDim)) cells[t] += cells[t + step];
      }
      __syncthreads();
      return cells[0];
    });
    const unsigned n = Volume(block);
    EXPECT_EQ(sums, Tabulate(5 * n, [&](unsigned i) { return i / n * n * n + n * (n - 1) / 2; }))
        << n;
  }
}

TEST(Barriers, ThreadsThatHaveReturnedAreNotAwaited) {
  const auto results = OnDevice<unsigned>(2, 256, [] __device__(unsigned) {
    __shared__ unsigned cells[256];
    const unsigned t = threadIdx.x;
    if (t < 70 || t >= 200) return 0U;
    cells[t] = t;
    __syncthreads();
    return cells[269 - t];
  });
  EXPECT_EQ(results, Tabulate(512, [](unsigned i) {
              return i % 256 < 70 || i % 256 >= 200 ? 0 : 269 - i % 256;
            }));
}

TEST(Barriers, ValuesAndPrivateArraysSurviveThem) {
  const auto results = OnDevice<double>(3, 192, [iterations = 7U] __device__(unsigned i) {
    __shared__ unsigned ring[192];
    double seen[7] = {};
    unsigned token = i % 192;
    for (unsigned iteration = 0; iteration < iterations; ++iteration) {
      ring[threadIdx.x] = token;
      __syncthreads();
      token = ring[(threadIdx.x + 50) % 192];
      seen[iteration] = token;
      __syncthreads();
    }
    return seen[i % 7] + i * 0.25;
  });
  EXPECT_EQ(results,
            Tabulate(3 * 192, [](unsigned i) { return (i + 50 * (i % 7 + 1)) % 192 + i * 0.25; }));
}

TEST(SharedMemory, StaticAndDynamicPartsAreApart) {
  constexpr unsigned kDoubles = 7500;  // More than CUDA gives without being asked.
  const auto results = OnDevice<double>(
      4, 100,
      [] __device__(unsigned i) {
        __shared__ char marks[101];
        extern __shared__ double dynamic[];
        marks[threadIdx.x] = static_cast<char>(threadIdx.x);
        for (unsigned k = threadIdx.x; k < kDoubles; k += 100) dynamic[k] = k + blockIdx.x;
        __syncthreads();
        return dynamic[kDoubles - 1 - i] + marks[99 - threadIdx.x];
      },
      kDoubles * sizeof(double));
  EXPECT_EQ(results, Tabulate(400, [](unsigned i) {
              const unsigned block = i / 100;
              return static_cast<double>(kDoubles - 1 - i + block + 99 - i % 100);
            }));
}

TEST(Tickets, EachThreadGetsItsOwnTicket) {
  const Buffer<unsigned> counter(1);
  auto tickets = OnDevice<unsigned>(
      200, 100, [cell = counter.data()] __device__(unsigned) { return atomicAdd(cell, 1U); });
  std::ranges::sort(tickets);
  EXPECT_EQ(tickets, Tabulate(20000, [](unsigned i) { return i; }));
}

TEST(Tickets, ACompareAndSwapLoopEnds) {
  const Buffer<unsigned> total(1);
  OnDevice<int>(8, 128, [cell = total.data()] __device__(unsigned i) {
    for (unsigned seen = 0, old = 1; old != seen;) {
      old = seen;
      seen = atomicCAS(cell, old, old + i);
    }
    return 0;
  });
  EXPECT_EQ(total.Read()[0], 1023U * 1024 / 2);
}

TEST(Polling, AWarpWaitsForALaterOneOfItsBlock) {
  const auto results = OnDevice<unsigned>(2, 256, [] __device__(unsigned) {
    __shared__ volatile unsigned turn;
    const unsigned warp = threadIdx.x / warpSize;
    if (threadIdx.x == 0) turn = blockDim.x / warpSize - 1;
    __syncthreads();
    while (turn != warp) {
    }
    const unsigned together = __shfl(warp, 0);
    if (__lane_id() == 0) turn = warp - 1;
    return together;
  });
  EXPECT_EQ(results, Tabulate(512, [lanes = Lanes()](unsigned i) { return i % 256 / lanes; }));
}

TEST(Polling, ABlockWaitsForTheOneBeforeIt) {
  const Buffer<unsigned> chain(64);
  OnDevice<int>(64, 64, [links = chain.data()] __device__(unsigned) {
    if (threadIdx.x != 0) return 0;
    unsigned before = 0;
    while (blockIdx.x != 0 && before == 0) before = atomicAdd(&links[blockIdx.x - 1], 0U);
    atomicExch(&links[blockIdx.x], before + 1);
    return 0;
  });
  EXPECT_EQ(chain.Read(), Tabulate(64, [](unsigned i) { return i + 1; }));
}

__global__ void Answer(volatile int* mailbox) {
  mailbox[0] = 1;
  __threadfence_system();
  while (mailbox[1] == 0) {
  }
  mailbox[2] = mailbox[1] + 1;
}

TEST(Polling, AKernelAndTheHostWaitForEachOther) {
  int* pinned = nullptr;
  ASSERT_OK(hipHostMalloc(&pinned, 3 * sizeof(int)));
  memset(pinned, 0, 3 * sizeof(int));
  Answer<<<1, 1>>>(pinned);
  ASSERT_OK(hipGetLastError());
  while (std::atomic_ref(pinned[0]) == 0) {
  }
  std::atomic_ref(pinned[1]).store(41);
  ASSERT_OK(hipDeviceSynchronize());
  EXPECT_EQ(pinned[2], 42);
  EXPECT_OK(hipHostFree(pinned));
}

}  // namespace
}  // namespace tripod::conformance
