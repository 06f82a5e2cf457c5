// Sets up, times and checks the kernels that arithmetic limits.

#include <numbers>

#include "benchmarks/kernels/harness.h"

namespace tripod::benchmarks {
namespace {

void NBody(benchmark::State& state) {
  constexpr int kBodies = 8192;
  constexpr size_t kFloats = size_t{4} * kBodies;
  Array pulls(kFloats);
  const Array bodies(kFloats, 2);
  Time(state, {kBodies / 128, 1}, {128, 1}, {pulls.buffer(), bodies.buffer(), kBodies});
  pulls.Check(state, [&](size_t i) {
    double pull = 0;
    for (size_t other = 0; other < kFloats && i % 4 != 3; other += 4) {
      const auto along = [&](size_t axis) -> double {
        return bodies[other + axis] - bodies[i - i % 4 + axis];
      };
      const double square = along(0) * along(0) + along(1) * along(1) + along(2) * along(2) + 0.01;
      pull += along(i % 4) * bodies[other + 3] / (square * std::sqrt(square));
    }
    return pull;
  });
}

void Options(benchmark::State& state) {
  constexpr int kSize = 1 << 23;
  Array prices(kSize);
  const Array spots(kSize, 2);
  const Array terms(kSize, 3);
  Time(state, {kSize / 256, 1}, {256, 1}, {prices.buffer(), spots.buffer(), terms.buffer()});
  prices.Check(state, [&](size_t i) {
    const auto normal = [](double x) { return std::erfc(-x / std::numbers::sqrt2) / 2; };
    const double spot = 0.5 + spots[i];
    const double term = 0.25 + terms[i];
    const double spread = 0.3 * std::sqrt(term);
    const double d = (std::log(spot) + 0.02 * term) / spread + spread / 2;
    return spot * normal(d) - std::exp(-0.02 * term) * normal(d - spread);
  });
}

void Waves(benchmark::State& state) {
  constexpr int kSize = 1 << 18;
  constexpr int kWaves = 32;
  Array<double> heights(kSize);
  const Array<double> places(kSize, 2);
  Time(state, {kSize / 256, 1}, {256, 1}, {heights.buffer(), places.buffer(), kWaves});
  heights.Check(state, [&](size_t i) {
    double sum = 0;
    for (int k = 1; k <= kWaves; ++k)
      sum += std::exp(-0.1 * k * places[i]) * std::sin(k * places[i]);
    return sum;
  });
}

void Mandelbrot(benchmark::State& state) {
  constexpr size_t kSide = 1024;
  Array<int> steps(kSide * kSide);
  Time(state, {kSide / 16, kSide / 16}, {16, 16}, {steps.buffer(), int{kSide}});
  steps.Check(state, [&](size_t i) {
    const size_t row = i / kSide;
    const float real = 2.0F * static_cast<float>(i % kSide) / kSide - 1.5F;
    const float imaginary = 2.0F * static_cast<float>(row) / kSide - 1;
    int step = 0;
    for (float x = 0, y = 0; step < 256 && std::fma(x, x, y * y) < 4; ++step) {
      std::tie(x, y) =
          std::pair(std::fma(x, x, std::fma(-y, y, real)), std::fma(2 * x, y, imaginary));
    }
    return step;
  });
}

void Walks(benchmark::State& state) {
  constexpr int kSize = 1 << 19;
  constexpr int kBound = 32;
  Array<int> steps(kSize);
  Time(state, {kSize / 256, 1}, {256, 1}, {steps.buffer(), kBound});
  steps.Check(state, [&](size_t i) {
    uint32_t random = i * 2654435761U + 1;
    int step = 0;
    for (int place = 0; std::abs(place) < kBound; ++step) {
      random = random * 1664525U + 1013904223U;
      place += random >> 31 != 0 ? 1 : -static_cast<int>(random >> 16 & 3);
    }
    return step;
  });
}

BENCHMARK(NBody)->UseRealTime();
BENCHMARK(Options)->UseRealTime();
BENCHMARK(Waves)->UseRealTime();
BENCHMARK(Mandelbrot)->UseRealTime();
BENCHMARK(Walks)->UseRealTime();

}  // namespace
}  // namespace tripod::benchmarks
