// The work on which all contenders' math is timed, for each TIMED row of hip-ulp's table.

#ifndef TRIPOD_BENCHMARKS_MATH_WORKLOAD_H_
#define TRIPOD_BENCHMARKS_MATH_WORKLOAD_H_

#include <benchmark/benchmark.h>

#include <cstddef>
#include <random>
#include <vector>

namespace tripod::benchmarks {

// In a compute-bound case, each input is used this often, and moves a step each time.
inline constexpr int kCalls = 256;

template <typename T>
struct Workload {
  // Inputs are spread at random over the interval, and stay within it.
  Workload(size_t count, double low, double high)
      : inputs(count), step(static_cast<T>((high - low) / 100 / kCalls)) {
    std::minstd_rand random(1);
    std::uniform_real_distribution<double> share(0.001, 0.989);
    for (T& input : inputs) input = static_cast<T>(low + (high - low) * share(random));
  }

  std::vector<T> inputs;
  T step;
};

// Times are for a million calls. `compare` takes a geometric mean over each label.
inline void Record(benchmark::State& state, double seconds, size_t calls, const char* label) {
  state.SetIterationTime(seconds * 1e6 / static_cast<double>(calls));
  state.SetLabel(label);
}

template <typename Body>
bool Register(const char* name, Body body) {
  return benchmark::RegisterBenchmark(name, body)->UseManualTime()->Iterations(1) != nullptr;
}

}  // namespace tripod::benchmarks

#endif  // TRIPOD_BENCHMARKS_MATH_WORKLOAD_H_
