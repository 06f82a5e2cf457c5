// What the kernels' benchmarks share: checked arrays, and timing.

#ifndef TRIPOD_BENCHMARKS_KERNELS_HARNESS_H_
#define TRIPOD_BENCHMARKS_KERNELS_HARNESS_H_

#include <benchmark/benchmark.h>

#include <cmath>
#include <span>
#include <type_traits>
#include <vector>

#include "benchmarks/contender.h"

namespace tripod::benchmarks {

// Random integers from 0 to 1,023, or those over 1,024.
template <typename T>
std::vector<T> Random(size_t size, uint64_t seed) {
  std::vector<T> values(size);
  for (T& value : values) {
    seed = seed * 6364136223846793005U + 1442695040888963407U;
    value = static_cast<T>(seed >> 54);
    if constexpr (std::is_floating_point_v<T>) value /= 1024;
  }
  return values;
}

void Reject(benchmark::State& state, size_t element, double found, double right);

// The same values on the host and the device.
template <typename T = float>
class Array {
 public:
  explicit Array(std::vector<T> values)
      : values_(std::move(values)), buffer_(Allocate(std::as_bytes(std::span(values_)))) {}
  explicit Array(size_t size) : Array(std::vector<T>(size)) {}
  Array(size_t size, uint64_t seed) : Array(Random<T>(size, seed)) {}
  Array(const Array&) = delete;
  ~Array() { Free(buffer_); }

  [[nodiscard]] void* buffer() const { return buffer_; }
  [[nodiscard]] std::span<const T> values() const { return values_; }
  T operator[](size_t index) const { return values_[index]; }

  // Compares a spread of the device's elements with `expected`. Integers must be equal.
  void Check(benchmark::State& state, const std::function<double(size_t)>& expected) {
    constexpr double kTolerance = std::is_integral_v<T> ? 0 : 1e-3;
    Read(buffer_, std::as_writable_bytes(std::span(values_)));
    for (size_t i = 0; i < values_.size(); i += values_.size() / 1024 + 1) {
      const double right = expected(i);
      if (std::abs(values_[i] - right) <= kTolerance * (0.1 + std::abs(right))) continue;
      return Reject(state, i, values_[i], right);
    }
  }

 private:
  std::vector<T> values_;
  void* buffer_;
};

// Times a launch of the kernel that the benchmark is named after, and the wait for it.
void Time(benchmark::State& state, Extent grid, Extent block,
          const std::vector<Argument>& arguments);

}  // namespace tripod::benchmarks

#endif  // TRIPOD_BENCHMARKS_KERNELS_HARNESS_H_
