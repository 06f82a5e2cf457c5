// printf and malloc in kernels. The twins make the same calls in one thread of the host.

#include <fcntl.h>
#include <unistd.h>

#include <cstdio>

#include "benchmarks/features/timing.h"

namespace tripod::benchmarks {
namespace {

__host__ __device__ void PrintLine(int i) { printf("%s %d has %.3f\n", "thread", i, i * 0.25); }

__global__ void PrintLines() { PrintLine(ThreadInGrid()); }

void Print(benchmark::State& state, int count) {
  std::fflush(stdout);
  const int report = dup(STDOUT_FILENO);
  const int nowhere = open("/dev/null", O_WRONLY);
  dup2(nowhere, STDOUT_FILENO);
  TimeEither(
      state, [&] { PrintLines<<<count / 32, 32>>>(); },
      [&] {
        for (int i = 0; i < count; ++i) PrintLine(i);
      });
  std::fflush(stdout);
  dup2(report, STDOUT_FILENO);
  close(nowhere);
  close(report);
}

__host__ __device__ void UseHeap(int i) {
  void* block = malloc(16 + (i % 8 * 16));
  if (block) *static_cast<volatile int*>(block) = i;
  free(block);
}

__global__ void UseHeaps() { UseHeap(ThreadInGrid()); }

void Malloc(benchmark::State& state, int count) {
  TimeEither(
      state, [&] { UseHeaps<<<count / 32, 32>>>(); },
      [&] {
        for (int i = 0; i < count; ++i) UseHeap(i);
      });
}

[[maybe_unused]] const bool kRegistered = AddFeature("printf", "Print", Print, 32, 8192) &&
                                          AddFeature("malloc", "Malloc", Malloc, 32, 16384);

}  // namespace
}  // namespace tripod::benchmarks
