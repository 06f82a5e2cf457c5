// Levels 2 and 3, and batches of small matrices. A name gives the routine, its transpositions and
// m x n x k, and then the size of a batch.

#include <benchmark/benchmark.h>

#include <array>
#include <vector>

#include "benchmarks/blas/array.h"
#include "benchmarks/blas/library.h"

namespace tripod::benchmarks {
namespace {

struct Case {
  std::string routine;
  std::string operations;
  int m;
  int n;
  int k;
  int count = 1;
};

int Operation(char letter) {
  return Library::Get().Choose(letter == 'N' ? 111 : 112, letter == 'N' ? 0 : 1, letter);
}

// The Ex form's halves go as floats' bits, which are small numbers too.
template <typename T>
std::function<void()> Choose(const Case& of, T* a, T* b, T* c) {
  static const T kOne[2] = {1, 0};
  static const T kZero[2] = {0, 0};
  const Library& library = Library::Get();
  const auto [routine, operations, m, n, k, count] = of;
  const std::string name = routine.substr(1);
  const int op_a = Operation(operations[0]);
  const int op_b = Operation(operations.back());
  const int lda = operations[0] == 'N' ? m : k;
  const int ldb = operations.back() == 'N' ? k : n;
  const int lower = library.Choose(122, 0, 'L');
  const int left = library.Choose(141, 0, 'L');
  const int unit = library.Choose(132, 1, 'U');
  if (name == "copy")
    return [=, bytes = sizeof(T) * m * k / 2] {
      hipMemcpyAsync(a + (bytes / sizeof(T)), a, bytes, hipMemcpyDeviceToDevice);
    };
  if (name == "gemv")
    return Bind(library, routine, op_a, lda, m + k - lda, +kOne, a, lda, b, 1, +kZero, c, 1);
  if (name == "symv") return Bind(library, routine, lower, m, +kOne, a, m, b, 1, +kZero, c, 1);
  if (name == "trsv") return Bind(library, routine, lower, op_a, unit, m, a, m, c, 1);
  if (name == "ger") return Bind(library, routine, m, n, +kOne, a, 1, b, 1, c, m);
  if (name == "geam")
    return Bind(library, routine, op_a, op_b, m, n, +kOne, a, m, +kZero, b, m, c, m);
  if (name == "syrk") return Bind(library, routine, lower, op_a, m, k, +kOne, a, lda, +kZero, c, m);
  if (name == "symm")
    return Bind(library, routine, left, lower, m, n, +kOne, a, m, b, m, +kZero, c, m);
  if (name == "trsm")
    return Bind(library, routine, left, lower, op_a, unit, m, n, +kOne, a, m, c, m);
  if (routine == "Hgemm")
    return Bind(library, "GemmEx", op_a, op_b, m, n, k, +kOne, a, 2, lda, b, 2, ldb, +kZero, c, 0,
                m, library.Choose(2, 68, 0), library.Choose(160, -1, 0));
  if (count == 1)
    return Bind(library, routine, op_a, op_b, m, n, k, +kOne, a, lda, b, ldb, +kZero, c, m);
  if (!library.on_host())
    return Bind(library, routine + "StridedBatched", op_a, op_b, m, n, k, +kOne, a, lda,
                int64_t{m} * k, b, ldb, int64_t{k} * n, +kZero, c, m, int64_t{m} * n, count);
  std::vector<std::function<void()>> items;
  items.reserve(count);
  for (size_t i = 0; i < static_cast<size_t>(count); ++i)
    items.push_back(Choose<T>({routine, operations, m, n, k}, a + (i * m * k), b + (i * k * n),
                              c + (i * m * n)));
  return [items] {
    for (const auto& item : items) item();
  };
}

void Time(benchmark::State& state, const std::function<void()>& call, int calls) {
  if (!call) return state.SkipWithMessage("the library lacks it");
  call();
  hipDeviceSynchronize();
  while (state.KeepRunningBatch(calls)) {
    for (int i = 0; i < calls; ++i) call();
    hipDeviceSynchronize();
  }
}

// Each call factors what the one before has left, which stays far from singular.
template <typename T>
void RunFactors(benchmark::State& state, const Case& of) {
  const size_t size = size_t{1} * of.m * of.m;
  const Array<T> a(size * of.count, of.m);
  const Array<int> pivots(size_t{1} * (of.m + 1) * of.count);
  std::vector<T*> starts(of.count);
  for (int i = 0; i < of.count; ++i) starts[i] = a.data() + (i * size);
  const Array<double> table(of.count);
  hipMemcpy(table.data(), starts.data(), of.count * sizeof(T*), hipMemcpyDefault);
  Time(state,
       Bind(Library::Get(), of.routine + "Batched", of.m, table.data(), of.m,
            pivots.data() + of.count, pivots.data(), of.count),
       2);
}

std::string LabelOf(const Case& of) {
  const std::string name = of.routine.substr(1);
  if (of.count > 1) return "batched " + name;
  if (name == "copy") return "copies";
  return name == "gemm" || name == "gemv" ? name : "the rest of levels 2 and 3";
}

template <typename T>
void Run(benchmark::State& state, const Case& of) {
  state.SetLabel(LabelOf(of));
  if (of.routine.substr(1) == "getrf") return RunFactors<T>(state, of);
  const size_t parts =
      size_t{1} * of.count * (of.routine[0] == 'C' || of.routine[0] == 'Z' ? 2 : 1);
  const Array<T> a(parts * of.m * of.k);
  const Array<T> b(parts * of.k * of.n);
  const Array<T> c(parts * of.m * of.n);
  Time(state, Choose(of, a.data(), b.data(), c.data()),
       1.0 * of.m * of.n * of.k * of.count < 1e7 ? 100 : 2);
}

std::vector<Case> Cases() {
  std::vector<Case> cases = {{"Cgemm", "NN", 2048, 2048, 2048}, {"Zgemm", "NN", 1024, 1024, 1024},
                             {"Hgemm", "TN", 4096, 4096, 4096}, {"Hgemm", "TN", 512, 512, 512},
                             {"Sgemm", "NT", 4096, 4096, 4096}, {"Sgemm", "TN", 4096, 4096, 4096},
                             {"Sgemm", "NN", 3001, 2003, 1001}, {"Ssyrk", "N", 4096, 4096, 4096},
                             {"Ssymm", "N", 4096, 4096, 4096},  {"Strsm", "N", 4096, 4096, 4096},
                             {"Ssymv", "N", 8192, 1, 8192},     {"Strsv", "N", 8192, 1, 8192},
                             {"Sger", "N", 8192, 8192, 1},      {"Sgeam", "TN", 8192, 8192, 8192}};
  for (const std::string type : {"S", "D"}) {
    for (const auto [m, n, k] : {std::array{32, 32, 32},
                                 {128, 128, 128},
                                 {512, 512, 512},
                                 {1024, 1024, 1024},
                                 {2048, 2048, 2048},
                                 {4096, 4096, 4096},
                                 {8192, 16, 8192},
                                 {4096, 4096, 32},
                                 {64, 64, 65536}})
      cases.push_back({type + "gemm", "NN", m, n, k});
    cases.push_back({type + "copy", "N", 16384, 1, 16384});
    for (const auto [m, k] :
         {std::array{128, 128}, {2048, 2048}, {16384, 16384}, {1 << 20, 128}, {128, 1 << 20}}) {
      for (const char* operation : {"N", "T"}) cases.push_back({type + "gemv", operation, m, 1, k});
    }
    for (const int n : {4, 8, 16, 24, 32}) {
      cases.push_back({type + "gemm", "NN", n, n, n, 50000});
      if (n % 16 == 0) cases.push_back({type + "gemm", "TN", n, n, n, 50000});
      if (n != 24) cases.push_back({type + "getrf", "N", n, n, n, 50000});
    }
  }
  return cases;
}

const bool kRegistered = [] {
  for (const Case& each : Cases()) {
    const std::string name = each.routine + "_" + each.operations + "_" + std::to_string(each.m) +
                             "x" + std::to_string(each.n) + "x" + std::to_string(each.k) +
                             (each.count == 1 ? "" : "_of" + std::to_string(each.count));
    benchmark::RegisterBenchmark(
        name, each.routine[0] == 'D' || each.routine[0] == 'Z' ? Run<double> : Run<float>, each)
        ->UseRealTime()
        ->MinTime(0.05);
  }
  return true;
}();

}  // namespace
}  // namespace tripod::benchmarks
