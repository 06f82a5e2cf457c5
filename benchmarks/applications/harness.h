// Times a kernel as an application writes it, or with its settings written into the source by hand.

#ifndef TRIPOD_BENCHMARKS_APPLICATIONS_HARNESS_H_
#define TRIPOD_BENCHMARKS_APPLICATIONS_HARNESS_H_

#include <benchmark/benchmark.h>
#include <hip/hip_runtime.h>

#include <chrono>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <type_traits>
#include <vector>

namespace tripod::benchmarks {

__device__ inline int ThreadInGrid() {
  return static_cast<int>(blockIdx.x * blockDim.x + threadIdx.x);
}

// Random on the device: floats below 1, or integers below `end`.
template <typename T = float>
class Array {
 public:
  explicit Array(size_t size, uint32_t end = 1) : size_(size) {
    std::vector<T> values(size);
    uint64_t seed = size;
    for (T& value : values) {
      seed = seed * 6364136223846793005U + 1442695040888963407U;
      value = static_cast<T>(static_cast<double>(seed >> 40) / (1 << 24) * end);
    }
    hipMalloc(&data_, size * sizeof(T));
    hipMemcpy(data_, values.data(), size * sizeof(T), hipMemcpyHostToDevice);
  }
  Array(const Array&) = delete;
  ~Array() { hipFree(data_); }

  [[nodiscard]] T* data() const { return data_; }
  [[nodiscard]] std::vector<std::byte> Read() const {
    std::vector<std::byte> bytes(size_ * sizeof(T));
    hipMemcpy(bytes.data(), data_, bytes.size(), hipMemcpyDeviceToHost);
    return bytes;
  }

 private:
  size_t size_;
  T* data_ = nullptr;
};

template <typename Body, typename... Arguments>
__global__ void WithArguments(Arguments... arguments) {
  Body()(arguments...);
}

template <auto... kValues>
struct Settings {};

template <typename Body, auto... kValues, typename... Pointers>
__device__ void Call(Settings<kValues...> /*settings*/, Pointers... pointers) {
  Body()(pointers..., kValues...);
}

template <typename Body, int kThreads, int kBlock, typename Known, typename... Elements>
__global__ void __launch_bounds__(kBlock) ByHand(Elements* __restrict__... pointers) {
  const bool fits =
      blockDim.x == kBlock && threadIdx.x < kBlock && blockIdx.x < (kThreads + kBlock - 1) / kBlock;
  __builtin_assume(fits);
  Call<Body>(Known(), pointers...);
}

enum class Passing : uint8_t { kArguments, kClosure };

// What a lambda that captures its arguments by value is to a kernel. nvcc's own cannot capture
// packs.
template <typename... Values>
struct Captures {
  template <typename Body, typename... Earlier>
  __device__ void Apply(Body body, Earlier... earlier) const {
    body(earlier...);
  }
};
template <typename First, typename... Rest>
struct Captures<First, Rest...> {
  explicit Captures(First own, Rest... others) : first(own), rest(others...) {}
  template <typename Body, typename... Earlier>
  __device__ void Apply(Body body, Earlier... earlier) const {
    rest.Apply(body, earlier..., first);
  }

  First first;
  Captures<Rest...> rest;
};

template <typename Body, typename... Values>
__global__ void WithClosure(Captures<Values...> captures) {
  captures.Apply(Body());
}

// A launch's time by the device's events, once the runtime has had a while to settle. The result
// must then have the bits of the first launch.
template <typename Launch, typename Output>
void TimeLaunches(benchmark::State& state, Launch launch, const Output& output) {
  constexpr int kBatch = 5;
  using Clock = std::chrono::steady_clock;
  launch();
  const std::vector<std::byte> first = output.Read();
  for (const auto end = Clock::now() + std::chrono::milliseconds(400); Clock::now() < end;) {
    launch();
    hipDeviceSynchronize();
  }
  hipEvent_t start = nullptr;
  hipEvent_t stop = nullptr;
  hipEventCreate(&start);
  hipEventCreate(&stop);
  while (state.KeepRunning()) {
    launch();
    hipEventRecord(start);
    for (int i = 0; i < kBatch; ++i) launch();
    hipEventRecord(stop);
    hipEventSynchronize(stop);
    float milliseconds = 0;
    hipEventElapsedTime(&milliseconds, start, stop);
    state.SetIterationTime(milliseconds / 1000 / kBatch);
  }
  if (const hipError_t error = hipGetLastError(); error != hipSuccess) {
    state.SkipWithError(hipGetErrorString(error));
  } else if (output.Read() != first) {
    state.SkipWithError("the result has changed");
  }
  state.SetLabel("applications");
  hipEventDestroy(start);
  hipEventDestroy(stop);
}

// `Body` takes the arrays and then the settings, and writes the first array. With BY_HAND in the
// environment, the settings and the block are constants, and the arrays are __restrict__.
template <typename Body, int kThreads, int kBlock = 256, Passing kPassing = Passing::kArguments,
          auto... kValues, typename Output, typename... Inputs>
void Time(benchmark::State& state, Settings<kValues...> /*settings*/, const Array<Output>& output,
          const Array<Inputs>&... inputs) {
  const dim3 grid((kThreads + kBlock - 1) / kBlock);
  const bool by_hand = std::getenv("BY_HAND") != nullptr;
  const auto launch = [&] {
    if (by_hand) {
#ifdef __NVCC__  // It takes no structure as a kernel's template argument.
      state.SkipWithError("BY_HAND needs hipcc");
#else
      ByHand<Body, kThreads, kBlock, Settings<kValues...>, Output, const Inputs...>
          <<<grid, kBlock>>>(output.data(), inputs.data()...);
#endif
    } else if constexpr (kPassing == Passing::kClosure) {
      WithClosure<Body><<<grid, kBlock>>>(
          Captures<Output*, const Inputs*..., std::decay_t<decltype(kValues)>...>(
              output.data(), inputs.data()..., kValues...));
    } else {
      WithArguments<Body><<<grid, kBlock>>>(
          output.data(), static_cast<const Inputs*>(inputs.data())..., kValues...);
    }
  };
  TimeLaunches(state, launch, output);
}

#define TRIPOD_APPLICATION(name) BENCHMARK(name)->UseManualTime()->Iterations(4)

}  // namespace tripod::benchmarks

#endif  // TRIPOD_BENCHMARKS_APPLICATIONS_HARNESS_H_
