// Level 1.

#include <benchmark/benchmark.h>

#include <cmath>

#include "benchmarks/blas/array.h"
#include "benchmarks/blas/library.h"

namespace tripod::benchmarks {
namespace {

struct Type {
  const char* letter;
  const char* with_real;  // As in Scasum.
  int parts;
  bool is_double;
};

template <typename R>
std::function<void()> Choose(const Library& library, const std::string& routine, const Type& type,
                             int n, R* x, R* y) {
  static const R kOne[2] = {1, 0};
  static const R kMinusOne[2] = {-1, 0};
  static const R kZero[2] = {0, 0};
  static R result[2];
  const std::string plain = type.letter + routine;
  if (routine == "rot")
    return Bind(
        library,
        type.parts == 2 ? type.letter + std::string(type.is_double ? "drot" : "srot") : plain, n, x,
        1, y, 1, +kZero, +kOne);
  if (routine == "axpy") return Bind(library, plain, n, +kOne, x, 1, y, 1);
  if (routine == "scal") return Bind(library, plain, n, +kMinusOne, x, 1);
  if (routine == "dot")
    return Bind(library, type.parts == 2 ? plain + "c" : plain, n, x, 1, y, 1, +result);
  if (routine == "copy" || routine == "swap") return Bind(library, plain, n, x, 1, y, 1);
  if (routine == "amax")
    return Bind(library, std::string("I") + static_cast<char>(std::tolower(*type.letter)) + routine,
                n, x, 1, +result);
  if (routine != "memcpy") return Bind(library, type.with_real + routine, n, x, 1, +result);
  return [=] { hipMemcpyAsync(y, x, sizeof(R) * type.parts * n, hipMemcpyDeviceToDevice); };
}

// A short call is timed among a hundred, and a long one among a few.
template <typename R>
void Run(benchmark::State& state, const std::string& routine, const Type& type, int n) {
  const size_t count = size_t{1} * n * type.parts;
  const Array<R> x(count);
  const Array<R> y(count);
  const std::function<void()> call = Choose(Library::Get(), routine, type, n, x.data(), y.data());
  const auto last = [&] {
    R value = 0;
    hipMemcpy(&value, y.data() + count - 1, sizeof(R), hipMemcpyDefault);
    return std::abs(value);
  };
  const R before = last();
  call();
  if (before == 0 || last() != before * (routine == "axpy" ? 2 : 1))
    state.SkipWithError("the result is wrong");
  const int calls = n < 10000 ? 100 : 4;
  while (state.KeepRunningBatch(calls)) {
    for (int i = 0; i < calls; ++i) call();
    hipDeviceSynchronize();
  }
  state.SetLabel(routine == "memcpy" ? "copies" : n < 10000 ? "level 1, short" : "level 1, long");
}

const bool kRegistered = [] {
  for (const Type type : {Type{"S", "S", 1, false}, Type{"D", "D", 1, true},
                          Type{"C", "Sc", 2, false}, Type{"Z", "Dz", 2, true}}) {
    const int gibibyte = (1 << 30) / (type.parts * (type.is_double ? 8 : 4));
    for (const char* routine :
         {"memcpy", "rot", "axpy", "dot", "scal", "copy", "swap", "nrm2", "asum", "amax"}) {
      for (const auto& [size, n] : {std::pair("1K", 1000), std::pair("1M", 1 << 20),
                                    std::pair("16M", 1 << 24), std::pair("1GiB", gibibyte)}) {
        benchmark::RegisterBenchmark(std::string(size) + "_" + type.letter + routine,
                                     type.is_double ? Run<double> : Run<float>,
                                     std::string(routine), type, n)
            ->UseRealTime()
            ->MinTime(0.05);
      }
    }
  }
  return true;
}();

}  // namespace
}  // namespace tripod::benchmarks
