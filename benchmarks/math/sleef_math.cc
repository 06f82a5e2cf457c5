// Times SLEEF's 1-ULP functions on one thread, in vectors of TRIPOD_BYTES, two at a time as in a
// warp.

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstring>
#include <format>
#include <string>

#include <dlfcn.h>

#include "benchmarks/math/workload.h"

namespace tripod::benchmarks {
namespace {

template <typename T>
using Vector [[gnu::vector_size(TRIPOD_BYTES)]] = T;

// A function of one argument ignores the register that holds the second.
template <typename T>
using Function = Vector<T> (*)(Vector<T>, Vector<T>);

template <typename T>
void Compute(Function<T> function, const Workload<T>& work) {
  constexpr size_t kLanes = TRIPOD_BYTES / sizeof(T);
  for (size_t i = 0; i + 2 * kLanes < work.inputs.size(); i += 2 * kLanes) {
    Vector<T> x[2];
    Vector<T> y[2];
    Vector<T> sum[2] = {};
    std::memcpy(x, &work.inputs[i], sizeof(x));
    std::memcpy(y, &work.inputs[i + 1], sizeof(y));
    for (int call = 0; call < kCalls; ++call) {
      for (int half = 0; half < 2; ++half) {
        sum[half] += function(x[half], y[half]);
        x[half] += work.step;
        y[half] += work.step;
      }
    }
    benchmark::DoNotOptimize(sum);
  }
}

template <typename T>
bool Add(const std::string& name, double low, double high) {
  constexpr size_t kCount = 4096;
  const bool is_float = sizeof(T) == sizeof(float);
  const std::string stem =
      std::format("Sleef_{}{}{}_u", name, is_float ? 'f' : 'd', TRIPOD_BYTES / sizeof(T));
  const char* extension = TRIPOD_BYTES == 64 ? "avx512f" : "avx2";
  void* symbol = dlsym(RTLD_DEFAULT, (stem + "10" + extension).c_str());
  if (!symbol) symbol = dlsym(RTLD_DEFAULT, (stem + "05" + extension).c_str());
  if (!symbol) return false;
  return Register(
      (name + (is_float ? "f compute" : " compute")).c_str(), [=](benchmark::State& state) {
        const Workload<T> work(kCount + 1, low, high);
        while (state.KeepRunning()) {
          double best = INFINITY;
          for (int iteration = 0; iteration < 6; ++iteration) {
            const auto start = std::chrono::steady_clock::now();
            Compute(reinterpret_cast<Function<T>>(symbol), work);
            best = std::min(
                best,
                std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
          }
          Record(state, best, kCount * kCalls, is_float ? "float, compute" : "double, compute");
        }
      });
}

#define TRIPOD_LIST(...) __VA_ARGS__
#define TIMED(name, signature, box, ...) \
  const bool kFound_##name =             \
      Add<float>(#name, TRIPOD_LIST box) && Add<double>(#name, TRIPOD_LIST box);
#define ROW(...)
#include "tools/ulp/functions.def"

}  // namespace
}  // namespace tripod::benchmarks
