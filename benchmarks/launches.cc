// The time of an empty launch.

#include <benchmark/benchmark.h>

#include "benchmarks/contender.h"

namespace tripod::benchmarks {
namespace {

// For each launch, of `batch` that are waited for together.
void TimeLaunches(benchmark::State& state, int batch) {
  const auto launch = Prepare("Empty", {1, 1}, {1, 1}, {});
  launch();
  Wait();
  while (state.KeepRunningBatch(batch)) {
    for (int i = 0; i < batch; ++i) launch();
    Wait();
  }
}

void LaunchAndWait(benchmark::State& state) { TimeLaunches(state, 1); }
void Launch(benchmark::State& state) { TimeLaunches(state, 100); }

BENCHMARK(LaunchAndWait)->UseRealTime();
BENCHMARK(Launch)->UseRealTime();

}  // namespace
}  // namespace tripod::benchmarks
