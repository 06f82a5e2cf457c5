// Times a feature of HIP under hipcc or nvcc. With PLAIN in the environment, it times a twin that
// does the same work without the feature.

#ifndef TRIPOD_BENCHMARKS_FEATURES_TIMING_H_
#define TRIPOD_BENCHMARKS_FEATURES_TIMING_H_

#include <benchmark/benchmark.h>
#include <hip/hip_runtime.h>

#include <chrono>
#include <cmath>
#include <cstdlib>
#include <functional>
#include <string>

#include "benchmarks/applications/harness.h"

namespace tripod::benchmarks {

using Work = std::function<void()>;

// Each time includes the wait, and follows enough runs for special code to arrive.
inline void TimeEither(benchmark::State& state, const Work& feature, const Work& plain) {
  using Clock = std::chrono::steady_clock;
  const Work& work = std::getenv("PLAIN") ? plain : feature;
  const auto run = [&] {
    work();
    hipDeviceSynchronize();
  };
  run();
  const auto end = Clock::now() + std::chrono::milliseconds(300);
  for (int runs = 0; runs < 40 || Clock::now() < end; ++runs) run();
  while (state.KeepRunning()) run();
  if (const hipError_t error = hipGetLastError(); error != hipSuccess)
    state.SkipWithError(hipGetErrorString(error));
}

// Both write `output`, and must agree within `tolerance`.
inline void TimeEither(benchmark::State& state, const Work& feature, const Work& plain,
                       const Array<>& output, float tolerance) {
  TimeEither(state, feature, plain);
  std::vector<float> results[2];
  for (int i = 0; i < 2; ++i) {
    (i == 0 ? feature : plain)();
    const std::vector<std::byte> bytes = output.Read();
    results[i].resize(bytes.size() / sizeof(float));
    std::memcpy(results[i].data(), bytes.data(), bytes.size());
  }
  for (size_t i = 0; i < results[0].size(); ++i) {
    if (std::abs(results[0][i] - results[1][i]) <= tolerance) continue;
    return state.SkipWithError("the twin's result differs at " + std::to_string(i));
  }
}

// `run` gets each of the two sizes.
inline bool AddFeature(const char* topic, const std::string& name,
                       const std::function<void(benchmark::State&, int)>& run, int small,
                       int large) {
  for (const int size : {small, large}) {
    benchmark::RegisterBenchmark(name + (size == small ? "Small" : "Large"),
                                 [=](benchmark::State& state) {
                                   run(state, size);
                                   state.SetLabel(topic);
                                 })
        ->UseRealTime()
        ->Iterations(size == small ? 200 : 10);
  }
  return true;
}

}  // namespace tripod::benchmarks

#endif  // TRIPOD_BENCHMARKS_FEATURES_TIMING_H_
