// Times a kernel by the device's own events, under hipcc or nvcc.

#ifndef TRIPOD_BENCHMARKS_INTRINSICS_TIMING_H_
#define TRIPOD_BENCHMARKS_INTRINSICS_TIMING_H_

#include <benchmark/benchmark.h>
#include <hip/hip_runtime.h>

#include <string>

namespace tripod::benchmarks {

inline constexpr unsigned kBlock = 256;

// Enough to fill the device.
inline unsigned Blocks() {
  hipDeviceProp_t device = {};
  hipGetDeviceProperties(&device, 0);
  return 8 * device.multiProcessorCount;
}

// `kernel` gets zeroed memory with 8 bytes for each thread twice over, and the number of
// `iterations`.
template <typename T>
void Register(const std::string& name, const char* label, void (*kernel)(T*, unsigned),
              unsigned iterations) {
  const auto run = [=](benchmark::State& state) {
    const unsigned blocks = Blocks();
    const size_t bytes = size_t{16} * blocks * kBlock;
    T* memory = nullptr;
    hipEvent_t start = nullptr;
    hipEvent_t stop = nullptr;
    hipMalloc(&memory, bytes);
    hipMemset(memory, 0, bytes);
    hipEventCreate(&start);
    hipEventCreate(&stop);
    while (state.KeepRunning()) {
      // The first launch hides the cost of queueing the second.
      kernel<<<blocks, kBlock>>>(memory, iterations);
      hipEventRecord(start);
      kernel<<<blocks, kBlock>>>(memory, iterations);
      hipEventRecord(stop);
      hipEventSynchronize(stop);
      float milliseconds = 0;
      hipEventElapsedTime(&milliseconds, start, stop);
      state.SetIterationTime(milliseconds / 1000);
    }
    if (const hipError_t error = hipGetLastError(); error != hipSuccess)
      state.SkipWithError(hipGetErrorString(error));
    state.SetLabel(label);
    hipEventDestroy(start);
    hipEventDestroy(stop);
    hipFree(memory);
  };
  benchmark::RegisterBenchmark(name, run)->UseManualTime()->Iterations(5);
}

}  // namespace tripod::benchmarks

#endif  // TRIPOD_BENCHMARKS_INTRINSICS_TIMING_H_
