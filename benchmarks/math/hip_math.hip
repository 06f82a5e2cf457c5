// Times the device math functions: Tripod's or, built by nvcc, CUDA's.

#include <hip/hip_runtime.h>

#include <algorithm>
#include <limits>
#include <type_traits>

#include "benchmarks/math/workload.h"

namespace tripod::benchmarks {

template <typename Row, typename T>
__global__ void Compute(const T* inputs, T* outputs, T step) {
  const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
  T x = inputs[i];
  T y = inputs[i + 1];
  T sum = 0;
#pragma unroll 1
  for (int call = 0; call < kCalls; ++call) {
    sum += Row::Call(x, y);
    x += step;
    y += step;
  }
  outputs[i] = sum;
}

template <typename Row, typename T>
__global__ void Stream(const T* inputs, T* outputs, T /*step*/) {
  const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
  outputs[i] = Row::Call(inputs[i], inputs[i + 1]);
}

// Takes the best of a few launches.
template <typename T>
void Time(benchmark::State& state, void (*kernel)(const T*, T*, T), bool streams, double low,
          double high) {
  constexpr unsigned kBlock = 256;
  hipDeviceProp_t device = {};
  hipGetDeviceProperties(&device, 0);
  const size_t count = size_t{1} * device.multiProcessorCount * device.maxThreadsPerMultiProcessor *
                       (streams ? 128 : 4);
  constexpr size_t kPeriod = 4096;
  const Workload<T> work(kPeriod, low, high);
  T* inputs = nullptr;
  T* outputs = nullptr;
  hipEvent_t start = nullptr;
  hipEvent_t stop = nullptr;
  hipMalloc(&inputs, (count + 1) * sizeof(T));
  hipMalloc(&outputs, count * sizeof(T));
  hipMemcpy(inputs, work.inputs.data(), kPeriod * sizeof(T), hipMemcpyHostToDevice);
  for (size_t filled = kPeriod; filled <= count; filled *= 2) {
    hipMemcpy(inputs + filled, inputs, std::min(filled, count + 1 - filled) * sizeof(T),
              hipMemcpyDeviceToDevice);
  }
  hipEventCreate(&start);
  hipEventCreate(&stop);
  while (state.KeepRunning()) {
    float best = std::numeric_limits<float>::max();
    for (int launch = 0; launch < 6; ++launch) {
      float milliseconds = 0;
      hipEventRecord(start);
      kernel<<<count / kBlock, kBlock>>>(inputs, outputs, work.step);
      hipEventRecord(stop);
      hipEventSynchronize(stop);
      hipEventElapsedTime(&milliseconds, start, stop);
      best = std::min(best, milliseconds);
    }
    const char* labels[2][2] = {{"float, compute", "float, stream"},
                                {"double, compute", "double, stream"}};
    Record(state, best / 1000, streams ? count : count * kCalls,
           labels[std::is_same_v<T, double> ? 1 : 0][streams ? 1 : 0]);
  }
  hipEventDestroy(start);
  hipEventDestroy(stop);
  hipFree(inputs);
  hipFree(outputs);
  if (const hipError_t error = hipGetLastError(); error != hipSuccess)
    state.SkipWithError(hipGetErrorString(error));
}

// A function of one argument ignores the second.
#define TRIPOD_CASES(name, Real, signature, low, high)                                  \
  struct Row_##name {                                                                   \
    using T = Real;                                                                     \
    template <typename U>                                                               \
    static __device__ U Call(U x, [[maybe_unused]] U y) {                               \
      if constexpr (std::is_same_v<signature, U(U)>) {                                  \
        return name(x);                                                                 \
      } else {                                                                          \
        return name(x, y);                                                              \
      }                                                                                 \
    }                                                                                   \
  };                                                                                    \
  const bool kCompute_##name = Register(#name " compute", [](benchmark::State& state) { \
    Time(state, Compute<Row_##name, Real>, false, low, high);                           \
  });                                                                                   \
  const bool kStream_##name = Register(#name " stream", [](benchmark::State& state) {   \
    Time(state, Stream<Row_##name, Real>, true, low, high);                             \
  });
#define TRIPOD_LOW(low, high) low
#define TRIPOD_HIGH(low, high) high

// The tiers and -ffast-math change only functions of floats.
#ifdef TRIPOD_FLOAT_ONLY
#define TIMED(name, signature, box, ...) \
  TRIPOD_CASES(name##f, float, signature, TRIPOD_LOW box, TRIPOD_HIGH box)
#else
#define TIMED(name, signature, box, ...)                                   \
  TRIPOD_CASES(name##f, float, signature, TRIPOD_LOW box, TRIPOD_HIGH box) \
  TRIPOD_CASES(name, double, signature, TRIPOD_LOW box, TRIPOD_HIGH box)
#endif
#define ROW(...)
#include "tools/ulp/functions.def"

}  // namespace tripod::benchmarks
