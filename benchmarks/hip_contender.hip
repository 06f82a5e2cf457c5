// The benchmarks on HIP: Tripod's or, built by nvcc, the CUDA runtime.

#include <hip/hip_runtime.h>

#include <cstdio>
#include <cstdlib>
#include <map>
#include <type_traits>
#include <utility>

#include "benchmarks/contender.h"
#include "benchmarks/kernels/arithmetic.h"
#include "benchmarks/kernels/cooperation.h"
#include "benchmarks/kernels/memory.h"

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

void* Allocate(std::span<const std::byte> contents) {
  void* buffer = nullptr;
  Check(hipMalloc(&buffer, contents.size()));
  Check(hipMemcpy(buffer, contents.data(), contents.size(), hipMemcpyHostToDevice));
  return buffer;
}

void Read(void* buffer, std::span<std::byte> contents) {
  Check(hipGetLastError());
  Check(hipMemcpy(contents.data(), buffer, contents.size(), hipMemcpyDeviceToHost));
}

void Free(void* buffer) { Check(hipFree(buffer)); }

std::function<void()> Prepare(std::string_view name, Extent grid, Extent block,
                              const std::vector<Argument>& arguments) {
  const std::map<std::string_view, Launcher> kernels = {
      {"Empty", LauncherOf(Empty)},
      {"Triad", LauncherOf(Triad)},
      {"Grayscale", LauncherOf(Grayscale)},
      {"Heat", LauncherOf(Heat)},
      {"Laplacian", LauncherOf(Laplacian)},
      {"Convolution", LauncherOf(Convolution)},
      {"Transpose", LauncherOf(Transpose)},
      {"SparseProduct", LauncherOf(SparseProduct)},
      {"Search", LauncherOf(Search)},
      {"Dot", LauncherOf(Dot)},
      {"Normalize", LauncherOf(Normalize)},
      {"Scan", LauncherOf(Scan)},
      {"Sort", LauncherOf(Sort)},
      {"Histogram", LauncherOf(Histogram)},
      {"MatrixProduct", LauncherOf(MatrixProduct)},
      {"BlockedProduct", LauncherOf(BlockedProduct)},
      {"NBody", LauncherOf(NBody)},
      {"Options", LauncherOf(Options)},
      {"Waves", LauncherOf(Waves)},
      {"Mandelbrot", LauncherOf(Mandelbrot)},
      {"Walks", LauncherOf(Walks)}};
  return [=, launch = kernels.at(name)] {
    launch({grid[0], grid[1]}, {block[0], block[1]}, arguments);
  };
}

void Wait() { Check(hipDeviceSynchronize()); }

}  // namespace tripod::benchmarks
