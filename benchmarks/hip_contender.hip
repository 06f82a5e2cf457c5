// The benchmarks on HIP: Tripod's or, built by nvcc, the CUDA runtime.

#include <hip/hip_runtime.h>

#include <cstdio>
#include <cstdlib>
#include <map>
#include <type_traits>
#include <utility>

#include "benchmarks/contender.h"
#include "benchmarks/kernels.h"

namespace tripod::benchmarks {
namespace {

void Check(hipError_t result) {
  if (result == hipSuccess) return;
  std::fprintf(stderr, "HIP failed: %s\n", hipGetErrorString(result));
  std::exit(1);
}

template <typename T>
T Unpack(const Argument& argument) {
  return static_cast<T>(std::get<std::conditional_t<std::is_pointer_v<T>, void*, T>>(argument));
}

using Launcher = std::function<void(dim3, dim3, const std::vector<Argument>&)>;

template <typename... Parameters, size_t... kIndices>
Launcher LauncherOf(void (*kernel)(Parameters...), std::index_sequence<kIndices...> /*indices*/) {
  return [kernel](dim3 grid, dim3 block, [[maybe_unused]] const std::vector<Argument>& arguments) {
    kernel<<<grid, block>>>(Unpack<Parameters>(arguments[kIndices])...);
  };
}

template <typename... Parameters>
Launcher LauncherOf(void (*kernel)(Parameters...)) {
  return LauncherOf(kernel, std::index_sequence_for<Parameters...>());
}

}  // namespace

void* Allocate(const std::vector<float>& values) {
  void* buffer = nullptr;
  Check(hipMalloc(&buffer, values.size() * sizeof(float)));
  Check(hipMemcpy(buffer, values.data(), values.size() * sizeof(float), hipMemcpyHostToDevice));
  return buffer;
}

void Read(void* buffer, std::vector<float>& values) {
  Check(hipGetLastError());
  Check(hipMemcpy(values.data(), buffer, values.size() * sizeof(float), hipMemcpyDeviceToHost));
}

void Free(void* buffer) { Check(hipFree(buffer)); }

std::function<void()> Prepare(std::string_view name, Extent grid, Extent block,
                              const std::vector<Argument>& arguments) {
  const std::map<std::string_view, Launcher> kernels = {
      {"Empty", LauncherOf(Empty)}, {"Triad", LauncherOf(Triad)},
      {"Dot", LauncherOf(Dot)},     {"Histogram", LauncherOf(Histogram)},
      {"NBody", LauncherOf(NBody)}, {"MatrixProduct", LauncherOf(MatrixProduct)}};
  return [=, launch = kernels.at(name)] {
    launch({grid[0], grid[1]}, {block[0], block[1]}, arguments);
  };
}

void Wait() { Check(hipDeviceSynchronize()); }

}  // namespace tripod::benchmarks
