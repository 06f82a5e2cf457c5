// Loops that are worth unrolling, at every count that leaves another remainder.

#include <cstdint>

#include "conformance/harness.h"

namespace tripod::conformance {
namespace {

constexpr int kThreads = 96;
constexpr int kRow = 256;

// Thread i has a count of i / 2, which varies within a warp, and then all have the same.
template <typename Loop>
__global__ void RunLoops(const unsigned* __restrict__ from, unsigned* __restrict__ to, int count,
                         int step, Loop loop) {
  const int i = static_cast<int>(threadIdx.x);
  loop(from + i * kRow, to + i * kRow, count < 0 ? i / 2 : count, step);
}

template <typename Loop>
void ExpectLoopAsOnHost(Loop loop) {
  const auto numbers = Tabulate(kThreads * kRow, [](unsigned i) { return i * i + 1; });
  const Buffer<unsigned> from(numbers);
  for (const int count : {-1, 0, 3, 16, 39}) {
    for (const int step : {1, 3}) {
      auto expected = numbers;
      const Buffer<unsigned> to(expected);
      RunLoops<<<1, kThreads>>>(from.data(), to.data(), count, step, loop);
      for (int i = 0; i < kThreads; ++i)
        loop(&numbers[i * kRow], &expected[i * kRow], count < 0 ? i / 2 : count, step);
      EXPECT_EQ(to.Read(), expected) << "up to " << count << " by " << step;
    }
  }
}

#define LOOP [] __host__ __device__(const unsigned* from, unsigned* to, int n, int step)

TEST(Unrolling, CountedLoops) {
  ExpectLoopAsOnHost(LOOP {
    unsigned sum = step;
    for (int k = 0; k < n; ++k) sum = 3 * sum + from[k];
    to[0] = sum;
  });
  ExpectLoopAsOnHost(LOOP {
    for (int k = n; k > step; --k) to[k - 2] = from[k - 1] ^ from[2 * k];
  });
}

TEST(Unrolling, LoopsThatUpdateInPlace) {
  ExpectLoopAsOnHost(LOOP {
    for (int k = step; k < n; ++k) to[k + 1] += 5 * to[k - 1] + to[2 * k] + from[k];
  });
  ExpectLoopAsOnHost(LOOP {
    unsigned own[50];
    for (int k = 0; k <= n; ++k) own[k] = from[k];
    for (int first = 0; first < step; ++first) {
      for (int k = n; k > first; --k) own[k - 1] += 7 * own[k];
    }
    to[0] = own[n / 3];
  });
}

TEST(Unrolling, LoopsWithAnUnknownStep) {
  ExpectLoopAsOnHost(LOOP {
    unsigned sum = 0;
    unsigned last = 0;
    int k = 1;
    for (; k < n; k += step) {
      sum = 3 * sum + last;
      last = from[k];
    }
    to[k] = sum + last;
  });
  ExpectLoopAsOnHost(LOOP {
    for (int64_t k = n; k >= 0; k -= step) to[k] = from[k + 1];
  });
  ExpectLoopAsOnHost(LOOP {
    for (const unsigned* each = from; each < from + n; each += step) *to++ = *each;
  });
}

// A later iteration's test would pass again, once the index has wrapped around or stepped past its
// end.
TEST(Unrolling, ALoopEndsAtItsFirstFailedTest) {
  ExpectLoopAsOnHost(LOOP {
    for (unsigned k = UINT32_MAX - 2 - n; k < UINT32_MAX - 2; k += step) to[k % 64] = from[k % 61];
  });
  ExpectLoopAsOnHost(LOOP {
    for (int k = 0; k != n * step; k += step) to[k] = from[k + 1];
  });
}

// The CPU cuts such code into several functions, within the loop and across the barrier.
TEST(LongKernels, HundredsOfBranches) {
  constexpr unsigned kThreads = 96;
  constexpr unsigned kSteps = 200;
  const auto inputs = Tabulate(1024, [](unsigned i) { return i * 2654435761U >> 8; });
  const Buffer<unsigned> stored(inputs);
  const auto mix = [] __host__ __device__(const unsigned* in, unsigned value) {
#pragma unroll
    for (unsigned step = 0; step < kSteps; ++step) {
      if ((value >> step % 7) % 3 == 0) value += in[(value + step) % 1024];
    }
    return value;
  };
  const auto results =
      OnDevice<unsigned>(1, kThreads, [mix, in = stored.data(), turns = 2] __device__(unsigned i) {
        __shared__ unsigned values[kThreads];
        unsigned value = i;
#pragma unroll 1
        for (int turn = 0; turn < turns; ++turn) {
          values[i] = mix(in, value);
          __syncthreads();
          value = values[(i + 1) % kThreads];
          __syncthreads();
        }
        return value;
      });
  EXPECT_EQ(results, Tabulate(kThreads, [&](unsigned i) {
              return mix(inputs.data(), mix(inputs.data(), (i + 2) % kThreads));
            }));
}

}  // namespace
}  // namespace tripod::conformance
