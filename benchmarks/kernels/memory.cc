// Sets up, times and checks the kernels that memory limits.

#include <algorithm>
#include <numeric>

#include "benchmarks/kernels/harness.h"

namespace tripod::benchmarks {
namespace {

bool IsEdge(size_t coordinate, size_t side) { return coordinate == 0 || coordinate == side - 1; }

void Triad(benchmark::State& state) {
  constexpr int kSize = 1 << 26;
  Array a(kSize);
  const Array b(kSize, 2);
  const Array c(kSize, 3);
  Time(state, {kSize / 256, 1}, {256, 1}, {a.buffer(), b.buffer(), c.buffer(), 3.0F, kSize});
  a.Check(state, [&](size_t i) { return b[i] + 3 * c[i]; });
}

void Grayscale(benchmark::State& state) {
  constexpr int kSize = 1 << 24;
  Array<uint8_t> gray(kSize);
  const Array<uint8_t> colors(size_t{4} * kSize, 2);
  Time(state, {kSize / 256, 1}, {256, 1}, {gray.buffer(), colors.buffer(), kSize});
  gray.Check(state, [&](size_t i) {
    return (77 * colors[4 * i] + 150 * colors[4 * i + 1] + 29 * colors[4 * i + 2]) >> 8;
  });
}

void Heat(benchmark::State& state) {
  constexpr size_t kSide = 4000;
  Array next(kSide * kSide);
  const Array now(kSide * kSide, 2);
  Time(state, {kSide / 16, kSide / 16}, {16, 16}, {next.buffer(), now.buffer(), int{kSide}});
  next.Check(state, [&](size_t i) -> double {
    if (IsEdge(i % kSide, kSide) || IsEdge(i / kSide, kSide)) return now[i];
    return 0.6 * now[i] + 0.1 * (now[i - 1] + now[i + 1] + now[i - kSide] + now[i + kSide]);
  });
}

void Laplacian(benchmark::State& state) {
  constexpr size_t kSide = 224;
  constexpr size_t kPlane = kSide * kSide;
  Array<double> out(kSide * kPlane);
  const Array<double> in(kSide * kPlane, 2);
  Time(state, {kSide / 32, kSide / 4}, {32, 4}, {out.buffer(), in.buffer(), int{kSide}});
  out.Check(state, [&](size_t i) {
    double sum = 0;
    for (const size_t step : {size_t{1}, kSide, kPlane}) {
      if (IsEdge(i / step % kSide, kSide)) return 0.0;
      sum += in[i - step] + in[i + step] - 2 * in[i];
    }
    return sum;
  });
}

void Convolution(benchmark::State& state) {
  constexpr size_t kSide = 2000;
  Array out(kSide * kSide);
  const Array in(kSide * kSide, 2);
  const Array weights(49, 3);
  Time(state, {kSide / 16, kSide / 16}, {16, 16},
       {out.buffer(), in.buffer(), weights.buffer(), int{kSide}});
  out.Check(state, [&](size_t i) {
    const auto clamp = [&](size_t shifted) {
      return std::clamp<size_t>(shifted, 3, kSide + 2) - 3;
    };
    double sum = 0;
    for (size_t k = 0; k < 49; ++k)
      sum += weights[k] * in[clamp(i / kSide + k / 7) * kSide + clamp(i % kSide + k % 7)];
    return sum;
  });
}

void Transpose(benchmark::State& state) {
  constexpr size_t kSide = 4000;
  Array out(kSide * kSide);
  const Array in(kSide * kSide, 2);
  Time(state, {kSide / 32, kSide / 32}, {32, 8}, {out.buffer(), in.buffer(), int{kSide}});
  out.Check(state, [&](size_t i) { return in[i % kSide * kSide + i / kSide]; });
}

// Rows have from 8 to 23 elements, within 1,024 columns of the diagonal.
void SparseProduct(benchmark::State& state) {
  constexpr int kRows = 1 << 19;
  std::vector<int> offsets = Random<int>(kRows + 1, 1);
  std::transform_exclusive_scan(offsets.begin(), offsets.end(), offsets.begin(), 0, std::plus(),
                                [](int random) { return 8 + random % 16; });
  std::vector<int> places = Random<int>(offsets.back(), 2);
  for (int row = 0; row < kRows; ++row) {
    for (int k = offsets[row]; k < offsets[row + 1]; ++k) places[k] += row;
  }
  Array y(kRows);
  const Array<int> starts(offsets);
  const Array<int> columns(places);
  const Array values(places.size(), 3);
  const Array x(kRows + 1024, 4);
  Time(state, {kRows / 256, 1}, {256, 1},
       {y.buffer(), starts.buffer(), columns.buffer(), values.buffer(), x.buffer()});
  y.Check(state, [&](size_t row) {
    double sum = 0;
    for (int k = starts[row]; k < starts[row + 1]; ++k) sum += values[k] * x[columns[k]];
    return sum;
  });
}

void Search(benchmark::State& state) {
  constexpr int kKeys = 1 << 21;
  constexpr int kSorted = 50'000;
  std::vector<float> values = Random<float>(kSorted, 1);
  std::ranges::sort(values);
  Array<int> ranks(kKeys);
  const Array keys(kKeys, 2);
  const Array sorted(values);
  Time(state, {kKeys / 256, 1}, {256, 1},
       {ranks.buffer(), keys.buffer(), sorted.buffer(), kSorted});
  ranks.Check(state, [&](size_t i) {
    return static_cast<double>(std::ranges::lower_bound(values, keys[i]) - values.begin());
  });
}

BENCHMARK(Triad)->UseRealTime();
BENCHMARK(Grayscale)->UseRealTime();
BENCHMARK(Heat)->UseRealTime();
BENCHMARK(Laplacian)->UseRealTime();
BENCHMARK(Convolution)->UseRealTime();
BENCHMARK(Transpose)->UseRealTime();
BENCHMARK(SparseProduct)->UseRealTime();
BENCHMARK(Search)->UseRealTime();

}  // namespace
}  // namespace tripod::benchmarks
