// Launches that look alike, but for something that special code would have counted on. With
// TRIPOD_SPECIALIZE=always, each meets the code that was made for the one before.

#include <list>

#include "conformance/harness.h"

namespace tripod::conformance {
namespace {

constexpr unsigned kThreads = 64;

// Gives 2 where `to` and `from` are the same, and 1 where they are apart.
template <typename Place>
__global__ void WriteThenRead(int* seen, Place to, int* from, int shift) {
  const int i = static_cast<int>(threadIdx.x) + shift;
  from[threadIdx.x] = 1;
  to[i] = 2;
  seen[threadIdx.x] = from[threadIdx.x];
}

template <typename Place>
std::vector<int> Seen(Place to, int* from, int shift = 0) {
  const Buffer<int> seen(kThreads);
  WriteThenRead<<<1, kThreads>>>(seen.data(), to, from, shift);
  return seen.Read();
}

std::vector<int> All(int value) {
  std::vector<int> values(kThreads, value);
  return values;
}

TEST(Specializing, PointersComeToOverlap) {
  const Buffer<int> a(2 * kThreads);
  const Buffer<int> b(2 * kThreads);
  EXPECT_EQ(Seen(a.data(), b.data()), All(1));
  EXPECT_EQ(Seen(b.data(), b.data()), All(2));
  EXPECT_EQ(Seen(b.data() + kThreads, b.data()), All(1));
  EXPECT_EQ(Seen(b.data(), a.data()), All(1));
}

struct Member {
  __device__ int& operator[](int i) const { return start[i * step]; }

  char padded;
  int* start;
  int step;
};

TEST(Specializing, AMemberComesToOverlap) {
  const Buffer<int> a(kThreads);
  const Buffer<int> b(kThreads);
  EXPECT_EQ(Seen(Member{0, a.data(), 1}, b.data()), All(1));
  EXPECT_EQ(Seen(Member{0, b.data(), 1}, b.data()), All(2));
}

struct Indirect {
  __device__ int& operator[](int i) const { return (*start)[i]; }

  int** start;
};

TEST(Specializing, ALoadedPointerMayLeadAnywhere) {
  const Buffer<int> a(kThreads);
  const Buffer<int*> pointer(std::vector{a.data()});
  EXPECT_EQ(Seen(Indirect{pointer.data()}, a.data()), All(2));
}

// Among so many allocations, some start where another ends.
TEST(Specializing, AnEndBelongsToItsOwnAllocation) {
  constexpr int kSize = 2 * kThreads;
  std::list<Buffer<int>> buffers;
  for (int i = 0; i < 400; ++i) buffers.emplace_back(kSize);
  for (const Buffer<int>& each : buffers)
    ASSERT_EQ(Seen(each.data() + kSize, each.data(), -kSize), All(2));
}

TEST(Specializing, MemoryIsFreedAndUsedAgain) {
  for (int turn = 0; turn < 4; ++turn) {
    {
      const Buffer<int> a(kThreads);
      const Buffer<int> b(kThreads);
      EXPECT_EQ(Seen(a.data(), b.data()), All(1));
    }
    const Buffer<int> both(4 * kThreads);
    EXPECT_EQ(Seen(both.data() + kThreads, both.data(), -int{kThreads}), All(2));
  }
}

__global__ void SumOfFour(float* sums, const float* values, const float* bias, int stride) {
  const float* own = values + threadIdx.x * stride;
  sums[blockIdx.x * blockDim.x + threadIdx.x] =
      own[0] + own[1] + own[2] + own[3] + (bias ? *bias : 0) + static_cast<float>(gridDim.x);
}

// There are more kinds of launch than a kernel gets variants.
TEST(Specializing, AlignmentsValuesAndShapesChange) {
  const Buffer<float> values(Tabulate(1024, [](unsigned i) { return static_cast<float>(i); }));
  for (unsigned turn = 0; turn < 24; ++turn) {
    const unsigned skipped = turn % 3;
    const unsigned stride = 4 + turn / 6;
    const unsigned blocks = 1 + turn / 3 % 2;
    const unsigned threads = turn % 12 < 11 ? kThreads : 20;
    const unsigned bias = turn % 5 == 4 ? 7 : 0;
    const Buffer<float> sums(blocks * threads);
    SumOfFour<<<blocks, threads>>>(sums.data(), values.data() + skipped,
                                   bias != 0 ? values.data() + bias : nullptr,
                                   static_cast<int>(stride));
    ASSERT_EQ(sums.Read(), Tabulate(blocks * threads,
                                    [&](unsigned i) {
                                      return static_cast<float>(
                                          4 * (skipped + i % threads * stride) + 6 + bias + blocks);
                                    }))
        << "turn " << turn;
  }
}

// The language leaves the overflow undefined, but programs count on the hardware's result.
TEST(Specializing, ASignedHashWraps) {
  const auto hashes = OnDevice<int>(2, kThreads, [seed = 12345, buckets = 1000] __device__(int i) {
    return (seed + i) * 1103515245 % buckets;
  });
  EXPECT_EQ(hashes, Tabulate(2 * kThreads, [](unsigned i) {
              return static_cast<int>((12345 + i) * 1103515245U) % 1000;
            }));
}

enum class Distance : uint8_t { kArgument, kLoaded, kComputed };

template <Distance kDistance>
__global__ void WriteFarThenRead(int* seen, int* base, int* from, ptrdiff_t given,
                                 const ptrdiff_t* stored, const int* twin) {
  const ptrdiff_t distance = kDistance == Distance::kArgument ? given
                             : kDistance == Distance::kLoaded ? *stored
                                                              : twin - base;
  from[threadIdx.x] = 1;
  base[distance + threadIdx.x] = 2;
  seen[threadIdx.x] = from[threadIdx.x];
}

// The language does not allow this either.
TEST(Specializing, AnOffsetLeadsToAnotherAllocation) {
  const Buffer<int> seen(kThreads);
  const Buffer<int> a(kThreads);
  const Buffer<int> b(kThreads);
  const ptrdiff_t distance = b.data() - a.data();
  const Buffer<ptrdiff_t> stored(std::vector{distance});
  for (auto* kernel : {WriteFarThenRead<Distance::kArgument>, WriteFarThenRead<Distance::kLoaded>,
                       WriteFarThenRead<Distance::kComputed>}) {
    kernel<<<1, kThreads>>>(seen.data(), a.data(), b.data(), distance, stored.data(), b.data());
    EXPECT_EQ(seen.Read(), All(2));
  }
}

struct Amounts {
  unsigned each[4];
};

// A shift that is too long gives some number, and a mask then drops it.
__global__ void ShiftByEach(unsigned* results, Amounts amounts, int count, const unsigned* masks) {
  unsigned sum = 0;
  for (int i = 0; i < count; ++i) sum += (threadIdx.x << amounts.each[i]) & masks[i];
  results[threadIdx.x] = sum;
}

TEST(Specializing, AShiftFromAnArrayIsTooLong) {
  const Buffer<unsigned> results(kThreads);
  const Buffer<unsigned> masks({~0U, 0, ~0U});
  ShiftByEach<<<1, kThreads>>>(results.data(), {1, 40, 2}, 3, masks.data());
  EXPECT_EQ(results.Read(), Tabulate(kThreads, [](unsigned i) { return 6 * i; }));
}

TEST(Specializing, AGraphsNodeComesToOverlap) {
  const Buffer<int> seen(kThreads);
  const Buffer<int> a(kThreads);
  const Buffer<int> b(kThreads);
  const OwnedStream stream;
  hipGraphExec_t executable = nullptr;
  for (const Buffer<int>* to : {&a, &b, &a}) {
    hipGraph_t graph = nullptr;
    ASSERT_OK(hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal));
    WriteThenRead<<<1, kThreads, 0, stream>>>(seen.data(), to->data(), b.data(), 0);
    ASSERT_OK(hipStreamEndCapture(stream, &graph));
    hipGraphNode_t node = nullptr;
    hipGraphExecUpdateResult result = {};
    ASSERT_OK(executable ? hipGraphExecUpdate(executable, graph, &node, &result)
                         : hipGraphInstantiateWithFlags(&executable, graph, 0));
    for (int replay = 0; replay < 40; ++replay) ASSERT_OK(hipGraphLaunch(executable, stream));
    EXPECT_EQ(seen.Read(), All(to == &b ? 2 : 1));
    EXPECT_OK(hipGraphDestroy(graph));
  }
  EXPECT_OK(hipGraphExecDestroy(executable));
}

}  // namespace
}  // namespace tripod::conformance
