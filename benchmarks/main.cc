// The benchmarks' main, and those about the process as a whole.

#include <benchmark/benchmark.h>

#include <chrono>
#include <cstdio>
#include <ctime>
#include <fstream>
#include <iostream>
#include <string>
#include <thread>

#include "benchmarks/contender.h"

namespace tripod::benchmarks {
namespace {

constexpr std::string_view kOnce = "--once";

// A small program: copies in, runs one kernel and copies out.
bool RunSmallProgram() {
  constexpr int kSize = 4096;
  std::vector<float> values(kSize, 1);
  void* buffer = Allocate(std::as_bytes(std::span(values)));
  Prepare("Triad", {kSize / 256, 1}, {256, 1}, {buffer, buffer, buffer, 2.0F, kSize})();
  Read(buffer, std::as_writable_bytes(std::span(values)));
  Free(buffer);
  return values.back() == 3;
}

// Not getrusage, which would count what the parent had before the exec.
void PrintPeakKilobytes() {
  std::ifstream status("/proc/self/status");
  std::string word;
  while (status >> word && word != "VmHWM:") {
  }
  status >> word;
  std::cout << word << '\n';
}

void TimeWholeRuns(benchmark::State& state, const std::string& environment) {
  const std::string command = environment + " exec /proc/$PPID/exe " + std::string(kOnce);
  const auto run = [&] {
    FILE* output = popen(command.c_str(), "r");
    double kilobytes = 0;
    const bool read = output && std::fscanf(output, "%lf", &kilobytes) == 1;
    if (!output || pclose(output) != 0 || !read) state.SkipWithError("the small program failed");
    state.counters["peak MB"] = kilobytes / 1024;
  };
  run();
  while (state.KeepRunning()) run();
}

// A whole run of the small program, with warm caches and with none.
void Startup(benchmark::State& state) { TimeWholeRuns(state, ""); }
void ColdStartup(benchmark::State& state) {
  TimeWholeRuns(state, "TRIPOD_CACHE_DIR= POCL_KERNEL_CACHE=0 CUDA_CACHE_DISABLE=1");
}

// The processor time that the process uses in the second after its last kernel.
void IdleSecond(benchmark::State& state) {
  while (state.KeepRunning()) {
    RunSmallProgram();
    const std::clock_t start = std::clock();
    std::this_thread::sleep_for(std::chrono::seconds(1));
    state.SetIterationTime(static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
  }
}

BENCHMARK(Startup)->UseRealTime();
BENCHMARK(ColdStartup)->UseRealTime();
BENCHMARK(IdleSecond)->UseManualTime()->Iterations(1);

}  // namespace
}  // namespace tripod::benchmarks

int main(int argc, char** argv) {
  if (argc == 2 && argv[1] == tripod::benchmarks::kOnce) {
    const bool right = tripod::benchmarks::RunSmallProgram();
    tripod::benchmarks::PrintPeakKilobytes();
    return right ? 0 : 1;
  }
  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
  benchmark::RunSpecifiedBenchmarks();
  benchmark::Shutdown();
}
