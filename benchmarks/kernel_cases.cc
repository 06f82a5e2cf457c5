// Benchmarks of kernels. Each checks its result.

#include <benchmark/benchmark.h>

#include <cmath>
#include <format>
#include <random>

#include "benchmarks/contender.h"

namespace tripod::benchmarks {
namespace {

// Random values from 0 to 1, on the host and the device.
class Array {
 public:
  Array(size_t size, unsigned seed) : values_(size) {
    std::minstd_rand random(seed);
    for (float& value : values_) value = static_cast<float>(random() % 1024) / 1024;
    buffer_ = Allocate(values_);
  }
  Array(const Array&) = delete;
  ~Array() { Free(buffer_); }

  [[nodiscard]] void* buffer() const { return buffer_; }
  double operator[](size_t index) const { return values_[index]; }

  // Compares a spread of the device's elements with `expected`.
  void Check(benchmark::State& state, const std::function<double(size_t)>& expected) {
    constexpr double kTolerance = 1e-3;
    Read(buffer_, values_);
    for (size_t i = 0; i < values_.size(); i += values_.size() / 1024 + 1) {
      if (std::abs(values_[i] - expected(i)) <= kTolerance * (1 + std::abs(expected(i)))) continue;
      return state.SkipWithError(
          std::format("element {} is {}, not {}", i, values_[i], expected(i)));
    }
  }

 private:
  std::vector<float> values_;
  void* buffer_;
};

void Time(benchmark::State& state, const std::function<void()>& launch) {
  launch();
  Wait();
  while (state.KeepRunning()) {
    launch();
    Wait();
  }
}

void Triad(benchmark::State& state) {
  constexpr int kSize = 1 << 26;
  Array a(kSize, 1);
  const Array b(kSize, 2);
  const Array c(kSize, 3);
  Time(state, Prepare("Triad", {kSize / 256, 1}, {256, 1},
                      {a.buffer(), b.buffer(), c.buffer(), 3.0F, kSize}));
  a.Check(state, [&](size_t i) { return b[i] + 3 * c[i]; });
}

void Dot(benchmark::State& state) {
  constexpr int kBlocks = 1 << 16;
  constexpr size_t kBlock = 256;
  Array sums(kBlocks, 1);
  const Array a(kBlocks * kBlock, 2);
  const Array b(kBlocks * kBlock, 3);
  Time(state, Prepare("Dot", {kBlocks, 1}, {kBlock, 1}, {sums.buffer(), a.buffer(), b.buffer()}));
  sums.Check(state, [&](size_t block) {
    double sum = 0;
    for (size_t i = block * kBlock; i < (block + 1) * kBlock; ++i) sum += a[i] * b[i];
    return sum;
  });
}

void Histogram(benchmark::State& state) {
  constexpr int kBlocks = 1024;
  constexpr size_t kBins = 256;
  constexpr size_t kEach = 64 * kBins;
  Array counts(kBlocks * kBins, 1);
  const Array values(kBlocks * kEach, 2);
  Time(state, Prepare("Histogram", {kBlocks, 1}, {kBins, 1}, {counts.buffer(), values.buffer()}));
  counts.Check(state, [&](size_t bin) {
    double count = 0;
    for (size_t i = 0; i < kEach; ++i)
      count += static_cast<size_t>(values[bin / kBins * kEach + i] * kBins) == bin % kBins;
    return count;
  });
}

void NBody(benchmark::State& state) {
  constexpr int kBodies = 8192;
  constexpr size_t kFloats = size_t{4} * kBodies;
  Array pulls(kFloats, 1);
  const Array bodies(kFloats, 2);
  Time(state,
       Prepare("NBody", {kBodies / 128, 1}, {128, 1}, {pulls.buffer(), bodies.buffer(), kBodies}));
  pulls.Check(state, [&](size_t i) {
    double pull = 0;
    for (size_t other = 0; other < kFloats && i % 4 != 3; other += 4) {
      const auto along = [&](size_t axis) {
        return bodies[other + axis] - bodies[i - i % 4 + axis];
      };
      const double distance = std::hypot(std::hypot(along(0), along(1), along(2)), 0.1);
      pull += along(i % 4) * bodies[other + 3] / (distance * distance * distance);
    }
    return pull;
  });
}

void MatrixProduct(benchmark::State& state) {
  constexpr size_t kSide = 1024;
  Array c(kSide * kSide, 1);
  const Array a(kSide * kSide, 2);
  const Array b(kSide * kSide, 3);
  Time(state, Prepare("MatrixProduct", {kSide / 16, kSide / 16}, {16, 16},
                      {c.buffer(), a.buffer(), b.buffer(), int{kSide}}));
  c.Check(state, [&](size_t i) {
    double sum = 0;
    for (size_t k = 0; k < kSide; ++k) sum += a[i - i % kSide + k] * b[k * kSide + i % kSide];
    return sum;
  });
}

void LaunchAndWait(benchmark::State& state) { Time(state, Prepare("Empty", {1, 1}, {1, 1}, {})); }

// For each launch, of a hundred that are waited for together.
void Launch(benchmark::State& state) {
  constexpr int kBatch = 100;
  const auto launch = Prepare("Empty", {1, 1}, {1, 1}, {});
  launch();
  Wait();
  while (state.KeepRunningBatch(kBatch)) {
    for (int i = 0; i < kBatch; ++i) launch();
    Wait();
  }
}

BENCHMARK(Triad)->UseRealTime();
BENCHMARK(Dot)->UseRealTime();
BENCHMARK(Histogram)->UseRealTime();
BENCHMARK(NBody)->UseRealTime();
BENCHMARK(MatrixProduct)->UseRealTime();
BENCHMARK(LaunchAndWait)->UseRealTime();
BENCHMARK(Launch)->UseRealTime();

}  // namespace
}  // namespace tripod::benchmarks
