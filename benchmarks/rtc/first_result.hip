// The time from a small kernel's source to its result on the host, under hiprtc or NVRTC. Each
// keeps its default caches.

#include <benchmark/benchmark.h>
#include <hip/hip_runtime.h>
#include <hip/hiprtc.h>

#include <random>
#include <string>

namespace tripod::benchmarks {
namespace {

constexpr unsigned kCount = 256;

// Sources differ in `step`, which no cache can have seen if it is random.
bool CompileAndRun(unsigned step, unsigned* values) {
  const std::string source =
      "extern \"C\" __global__ void ramp(unsigned* values, unsigned count) {\n"
      "  const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;\n"
      "  if (i < count) values[i] = i * " +
      std::to_string(step) + "u;\n}\n";
  hiprtcProgram program = nullptr;
  size_t size = 0;
  hiprtcCreateProgram(&program, source.c_str(), "ramp.hip", 0, nullptr, nullptr);
  hiprtcCompileProgram(program, 0, nullptr);
  hiprtcGetCodeSize(program, &size);
  std::string code(size, '\0');
  hiprtcGetCode(program, code.data());
  hiprtcDestroyProgram(&program);

  hipModule_t module = nullptr;
  hipFunction_t kernel = nullptr;
  unsigned count = kCount;
  void* arguments[] = {static_cast<void*>(&values), &count};
  unsigned last = 0;
  hipModuleLoadData(&module, code.data());
  hipModuleGetFunction(&kernel, module, "ramp");
  hipModuleLaunchKernel(kernel, 1, 1, 1, kCount, 1, 1, 0, nullptr, arguments, nullptr);
  hipMemcpy(&last, values + kCount - 1, sizeof(last), hipMemcpyDeviceToHost);
  return hipModuleUnload(module) == hipSuccess && last == (kCount - 1) * step;
}

void Time(benchmark::State& state, bool same_source) {
  std::random_device random;
  unsigned* values = nullptr;
  hipMalloc(&values, kCount * sizeof(unsigned));
  hipMemset(values, 0, kCount * sizeof(unsigned));
  hipDeviceSynchronize();
  while (state.KeepRunning()) {
    if (!CompileAndRun(same_source ? 7 : random(), values)) state.SkipWithError("wrong result");
  }
  hipFree(values);
}

// In this order, a process's first use of its compiler is timed by itself.
void FirstInProcess(benchmark::State& state) { Time(state, false); }
void NewSource(benchmark::State& state) { Time(state, false); }
void SameSource(benchmark::State& state) { Time(state, true); }

BENCHMARK(FirstInProcess)->Iterations(1)->UseRealTime();
BENCHMARK(NewSource)->Iterations(20)->UseRealTime();
BENCHMARK(SameSource)->Iterations(50)->UseRealTime();

}  // namespace
}  // namespace tripod::benchmarks
