// Loops that update one place in memory in each iteration, which their reads may or may not reach.

#include <cstdint>

#include "conformance/harness.h"

namespace tripod::conformance {
namespace {

constexpr int kThreads = 96;
constexpr int kRow = 64;

// Each thread has a row. `from` and `to` are the same array, which the compiler cannot see.
template <typename Update>
__global__ void UpdateRows(const unsigned* from, unsigned* to, int iterations, Update update) {
  const int i = static_cast<int>(threadIdx.x);
  update(from + i * kRow, to + i * kRow, i, iterations);
}

template <typename Update>
void ExpectRowsAsOnHost(Update update) {
  for (const int iterations : {0, 1, 7, 8, 20}) {
    auto expected = Tabulate(kThreads * kRow, [](unsigned i) { return i * i + 1; });
    const Buffer<unsigned> rows(expected);
    UpdateRows<<<1, kThreads>>>(rows.data(), rows.data(), iterations, update);
    for (int i = 0; i < kThreads; ++i)
      update(&expected[i * kRow], &expected[i * kRow], i, iterations);
    EXPECT_EQ(rows.Read(), expected) << iterations << " iterations";
  }
}

// Over the threads, the sum lies before, at each place within, and after what is read.
TEST(Accumulators, MayLieAmongTheReads) {
  ExpectRowsAsOnHost([] __host__ __device__(const unsigned* from, unsigned* to, int i, int n) {
    for (int k = 0; k < n; ++k) to[i % kRow] += 3 * from[10 + k];
  });
  ExpectRowsAsOnHost([] __host__ __device__(const unsigned* from, unsigned* to, int i, int n) {
    for (int k = 0; k < n; ++k) to[i % kRow] += 3 * from[50 - 2 * k];
  });
  ExpectRowsAsOnHost([] __host__ __device__(const unsigned* from, unsigned* to, int i, int n) {
    for (int k = 0; k < n; ++k) to[i % kRow] += 3 * from[30 + k * (i % 3 - 1)];
  });
}

TEST(Accumulators, MayShareOnlySomeBytesWithARead) {
  ExpectRowsAsOnHost([] __host__ __device__(const unsigned* from, unsigned* to, int i, int n) {
    const auto* bytes = reinterpret_cast<const uint8_t*>(from);
    for (int k = 0; k < n; ++k) to[8] += 0x01010101U * bytes[i + k] + 1;
  });
}

TEST(Accumulators, MayBeReachedByAnIndexThatWraps) {
  ExpectRowsAsOnHost([] __host__ __device__(const unsigned* from, unsigned* to, int i, int n) {
    const auto* bytes = reinterpret_cast<const uint8_t*>(from);
    auto index = static_cast<uint8_t>(200 + i);
    for (int k = 0; k < n; ++k) to[1] += bytes[index++] + 1;
  });
}

TEST(Accumulators, MayBeEachOtherOrBeOverwritten) {
  ExpectRowsAsOnHost([] __host__ __device__(const unsigned* from, unsigned* to, int i, int n) {
    auto* same = const_cast<unsigned*>(from);
    for (int k = 0; k < n; ++k) {
      to[i % 3] = to[i % 3] * 5 + k;
      same[i % 4] ^= k * k;
    }
  });
  ExpectRowsAsOnHost([] __host__ __device__(const unsigned* from, unsigned* to, int i, int n) {
    auto* same = const_cast<unsigned*>(from);
    for (int k = 0; k < n; ++k) {
      to[i % kRow] = to[i % kRow] * 5 + k;
      same[10 + k] = k;
    }
  });
}

TEST(Accumulators, MayEndAtDifferentIterations) {
  ExpectRowsAsOnHost([] __host__ __device__(const unsigned* from, unsigned* to, int i, int n) {
    unsigned last = 0;
    for (int j = 0; j < i % 4; ++j) {
      for (int k = 0; k < (n + i) % 23; ++k) last = to[j + i % 40] += from[20 + k] ^ last;
    }
    to[kRow - 1] = last;
  });
}

// Only one thread adds to the sum. The others must not store what they found there.
__global__ void AddChosen(unsigned* sum, const unsigned* values, int iterations) {
  for (int k = 0; k < iterations; ++k) {
    if (values[k] % kThreads == threadIdx.x) *sum += values[k];
  }
}

TEST(Accumulators, AreNotWrittenByThreadsThatSkipTheUpdate) {
  const Buffer<unsigned> values(std::vector<unsigned>(20, 5));
  const Buffer<unsigned> sum(std::vector<unsigned>{1});
  AddChosen<<<1, kThreads>>>(sum.data(), values.data(), 20);
  EXPECT_EQ(sum.Read().front(), 101U);
}

}  // namespace
}  // namespace tripod::conformance
