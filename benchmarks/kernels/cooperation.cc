// Sets up, times and checks the kernels whose threads work together.

#include <algorithm>
#include <numeric>

#include "benchmarks/kernels/harness.h"

namespace tripod::benchmarks {
namespace {

constexpr size_t kBlock = 256;

void Dot(benchmark::State& state) {
  constexpr int kBlocks = 1 << 16;
  Array sums(kBlocks);
  const Array a(kBlocks * kBlock, 2);
  const Array b(kBlocks * kBlock, 3);
  Time(state, {kBlocks, 1}, {kBlock, 1}, {sums.buffer(), a.buffer(), b.buffer()});
  sums.Check(state, [&](size_t block) {
    double sum = 0;
    for (size_t i = block * kBlock; i < (block + 1) * kBlock; ++i) sum += a[i] * b[i];
    return sum;
  });
}

void Normalize(benchmark::State& state) {
  constexpr int kRows = 1 << 14;
  constexpr size_t kRow = 1000;
  Array out(kRows * kRow);
  const Array in(kRows * kRow, 2);
  Time(state, {kRows, 1}, {kBlock, 1}, {out.buffer(), in.buffer(), int{kRow}});
  out.Check(state, [&](size_t i) {
    const std::span row = in.values().subspan(i - i % kRow, kRow);
    return in[i] / std::sqrt(std::inner_product(row.begin(), row.end(), row.begin(), 0.0));
  });
}

void Scan(benchmark::State& state) {
  constexpr int kBlocks = 1 << 15;
  Array<int> out(kBlocks * kBlock);
  const Array<int> in(kBlocks * kBlock, 2);
  Time(state, {kBlocks, 1}, {kBlock, 1}, {out.buffer(), in.buffer()});
  out.Check(state, [&](size_t i) {
    const std::span before = in.values().subspan(i - i % kBlock, i % kBlock + 1);
    return std::reduce(before.begin(), before.end());
  });
}

void Sort(benchmark::State& state) {
  constexpr int kBlocks = 1 << 12;
  constexpr size_t kEach = 2 * kBlock;
  Array out(kBlocks * kEach);
  const Array in(kBlocks * kEach, 2);
  Time(state, {kBlocks, 1}, {kBlock, 1}, {out.buffer(), in.buffer()});
  out.Check(state, [&](size_t i) {
    std::array<float, kEach> sorted = {};
    std::ranges::partial_sort_copy(in.values().subspan(i - i % kEach, kEach), sorted);
    return sorted[i % kEach];
  });
}

void Histogram(benchmark::State& state) {
  constexpr int kBlocks = 1024;
  constexpr size_t kEach = 64 * kBlock;
  Array counts(kBlocks * kBlock);
  const Array values(kBlocks * kEach, 2);
  Time(state, {kBlocks, 1}, {kBlock, 1}, {counts.buffer(), values.buffer()});
  counts.Check(state, [&](size_t bin) {
    double count = 0;
    for (size_t i = 0; i < kEach; ++i)
      count += static_cast<size_t>(values[bin / kBlock * kEach + i] * kBlock) == bin % kBlock;
    return count;
  });
}

void TimeProduct(benchmark::State& state, unsigned tile) {
  constexpr size_t kSide = 1024;
  Array c(kSide * kSide);
  const Array a(kSide * kSide, 2);
  const Array b(kSide * kSide, 3);
  const unsigned tiles = kSide / tile;
  Time(state, {tiles, tiles}, {16, 16}, {c.buffer(), a.buffer(), b.buffer(), int{kSide}});
  c.Check(state, [&](size_t i) {
    double sum = 0;
    for (size_t k = 0; k < kSide; ++k) sum += a[i - i % kSide + k] * b[k * kSide + i % kSide];
    return sum;
  });
}

void MatrixProduct(benchmark::State& state) { TimeProduct(state, 16); }
void BlockedProduct(benchmark::State& state) { TimeProduct(state, 64); }

BENCHMARK(Dot)->UseRealTime();
BENCHMARK(Normalize)->UseRealTime();
BENCHMARK(Scan)->UseRealTime();
BENCHMARK(Sort)->UseRealTime();
BENCHMARK(Histogram)->UseRealTime();
BENCHMARK(MatrixProduct)->UseRealTime();
BENCHMARK(BlockedProduct)->UseRealTime();

}  // namespace
}  // namespace tripod::benchmarks
