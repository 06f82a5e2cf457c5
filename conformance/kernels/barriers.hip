// A barrier orders all of a block's accesses, and waits for the threads that have not returned.

#include <numeric>

#include "conformance/harness.h"

namespace tripod::conformance {
namespace {

// Within one warp, across a few, and the largest.
constexpr unsigned kBlocks[] = {16, 32, 64, 256, 1024};

__device__ void Swap(int* __restrict__ cells, int* __restrict__ out) {
  const unsigned t = threadIdx.x;
  cells[t] = 1;
  __syncthreads();
  cells[t ^ 1] = 5;
  __syncthreads();
  out[t] = cells[t];
}
__global__ void SwapInFunction(int* cells, int* out) { Swap(cells, out); }

__global__ void SwapInWarp(int* __restrict__ cells, int* __restrict__ out) {
  const unsigned t = threadIdx.x;
  cells[t] = 1;
  __syncwarp();
  cells[t ^ 1] = 5;
  __syncwarp();
  out[t] = cells[t];
}

__global__ void Broadcast(int* __restrict__ cell, int* __restrict__ out, int steps) {
  int sum = 0;
  for (int i = 0; i < steps; ++i) {
    if (threadIdx.x == 0) *cell = i;
    __syncthreads();
    sum += *cell;
    __syncthreads();
  }
  out[threadIdx.x] = sum;
}

__global__ void Scan(int* __restrict__ cells) {
  const unsigned t = threadIdx.x;
  for (unsigned step = 1; step < blockDim.x; step *= 2) {
    const int before = t >= step ? cells[t - step] : 0;
    __syncthreads();
    cells[t] += before;
    __syncthreads();
  }
}

TEST(Barriers, OrderAccessesThroughRestrictPointers) {
  for (const unsigned threads : kBlocks) {
    SCOPED_TRACE(threads);
    const Buffer<int> cells(std::vector<int>(threads, 1));
    const Buffer<int> out(threads);
    Scan<<<1, threads>>>(cells.data());
    EXPECT_EQ(cells.Read(), Tabulate(threads, [](int i) { return i + 1; }));
    Broadcast<<<1, threads>>>(cells.data(), out.data(), 8);
    EXPECT_EQ(out.Read(), std::vector<int>(threads, 28));
    SwapInFunction<<<1, threads>>>(cells.data(), out.data());
    EXPECT_EQ(out.Read(), std::vector<int>(threads, 5));
    EXPECT_OK(hipMemset(out.data(), 0, out.bytes()));
    SwapInWarp<<<1, threads>>>(cells.data(), out.data());
    EXPECT_EQ(out.Read(), std::vector<int>(threads, 5));
  }
}

// Each thread has a row, and reads its neighbours'.
__global__ void Relax(unsigned* from, unsigned* to, int width, int steps) {
  const int row = threadIdx.x + 1;
  for (int step = 0; step < steps; ++step) {
    for (int i = 0; i < width; ++i)
      to[row * width + i] = from[(row - 1) * width + i] + from[(row + 1) * width + i];
    __syncthreads();
    unsigned* const spare = from;
    from = to;
    to = spare;
  }
}

__global__ void StoreTwice(unsigned* cells, const unsigned* places) {
  unsigned* own = cells + places[threadIdx.x];
  own[0] = 1;
  __syncthreads();
  own[1] = 2;
}

TEST(Barriers, OrderAccessesInABlockOfOneWarp) {
  constexpr unsigned kWidth = 100;
  constexpr int kSteps = 6;
  for (const unsigned threads : {16U, 32U, 64U}) {
    SCOPED_TRACE(threads);
    auto expected = Tabulate((threads + 2) * kWidth, [](unsigned i) { return i % 13; });
    std::vector<unsigned> spare(expected.size());
    const Buffer<unsigned> from(expected);
    const Buffer<unsigned> to(spare);
    for (int step = 0; step < kSteps; ++step, expected.swap(spare)) {
      for (unsigned i = kWidth; i < (threads + 1) * kWidth; ++i)
        spare[i] = expected[i - kWidth] + expected[i + kWidth];
    }
    Relax<<<1, threads>>>(from.data(), to.data(), kWidth, kSteps);
    EXPECT_EQ(from.Read(), expected);

    const Buffer<unsigned> cells(threads + 1);
    const Buffer<unsigned> places(Tabulate(threads, [](unsigned i) { return i; }));
    StoreTwice<<<1, threads>>>(cells.data(), places.data());
    EXPECT_EQ(cells.Read(), Tabulate(threads + 1, [](unsigned i) { return i == 0 ? 1U : 2U; }));
  }
}

// Half of the threads hand their sums on and return, each time.
template <bool kVotes>
__global__ void SumAndLeave(int* out) {
  __shared__ int sums[128];
  const unsigned t = threadIdx.x;
  int sum = 1;
  sums[t] = 0;
  __syncthreads();
  for (unsigned half = 64;; half /= 2) {
    if (t >= half) {
      sums[t] = kVotes ? sum * __any(1) : sum;
      return;
    }
    __syncthreads();
    sum += sums[t + half];
    if (half == 1) break;
  }
  *out = sum;
}

__global__ void LeaveInTheOtherArm(int* out, unsigned stay) {
  __shared__ int given[128];
  const unsigned t = threadIdx.x;
  given[t] = 0;
  __syncthreads();
  if (t < stay && t % 2 == 0) {
    __syncthreads();
    out[t] = given[t + 1];
  } else {
    given[t] = 7;
  }
}

TEST(Barriers, WaitForWhatAThreadDoesBeforeItReturns) {
  const Buffer<int> out(128);
  SumAndLeave<false><<<1, 128>>>(out.data());
  SumAndLeave<true><<<1, 128>>>(out.data() + 1);
  EXPECT_EQ(out.Read()[0], 128);
  EXPECT_EQ(out.Read()[1], 128);
  EXPECT_OK(hipMemset(out.data(), 0, out.bytes()));
  LeaveInTheOtherArm<<<1, 128>>>(out.data(), 100);
  EXPECT_EQ(out.Read(), Tabulate(128, [](int i) { return i < 100 && i % 2 == 0 ? 7 : 0; }));
}

}  // namespace

extern __shared__ int first_name[];
extern __shared__ int second_name[];

TEST(DynamicSharedMemory, HasOneAddressUnderEveryName) {
  const auto write_both = [] __device__(unsigned i) {
    first_name[i] = 1;
    second_name[i] = 2;
    return first_name[i] + (&first_name[i] == &second_name[i] ? 10 : 0);
  };
  EXPECT_EQ(OnDevice<int>(1, 64, write_both, 64 * sizeof(int)), std::vector<int>(64, 12));
}

}  // namespace tripod::conformance
