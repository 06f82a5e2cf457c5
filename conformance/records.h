// Checks many results of one kernel against a model on the host.

#ifndef TRIPOD_CONFORMANCE_RECORDS_H_
#define TRIPOD_CONFORMANCE_RECORDS_H_

#include <cmath>
#include <cstdint>
#include <cstring>
#include <type_traits>
#include <vector>

#include "conformance/harness.h"

namespace tripod::conformance {

// A value's bits, with every NaN as one.
template <typename T>
__host__ __device__ uint64_t BitsOf(T value) {
  static_assert(sizeof(T) <= sizeof(uint64_t));
  if constexpr (std::is_floating_point_v<T>) {
    if (value != value) return ~uint64_t{0};
  }
  if constexpr (std::is_integral_v<T>) return static_cast<uint64_t>(+value);
  uint64_t bits = 0;
  memcpy(&bits, &value, sizeof(T));
  return bits;
}

// Well-mixed bits.
__host__ __device__ inline uint64_t Hash(uint64_t x) {
  for (int iteration = 0; iteration < 3; ++iteration) x = ((x ^ x >> 31) + 1) * 0x9e3779b97f4a7c15;
  return x ^ x >> 29;
}

// A thread's results, in order. Those of all threads are interleaved.
class Record {
 public:
  __host__ __device__ Record(uint64_t* first, size_t step) : next_(first), step_(step) {}

  template <typename... Ts>
  __host__ __device__ void operator()(Ts... values) {
    ((*next_ = BitsOf(values), next_ += step_), ...);
  }

 private:
  uint64_t* next_;
  size_t step_;
};

// What the model expects of a thread, in the same order.
class Expected {
 public:
  template <typename... Ts>
  void operator()(Ts... values) {
    (Either(values, values), ...);
  }
  template <typename T>
  void Either(T one, T other) {
    entries_.push_back({BitsOf(one), BitsOf(other), true});
  }
  void Anything() { entries_.push_back({0, 0, false}); }

  [[nodiscard]] size_t size() const { return entries_.size(); }
  [[nodiscard]] uint64_t operator[](size_t index) const { return entries_[index].one; }
  [[nodiscard]] bool Allows(size_t index, uint64_t bits) const {
    const Entry& entry = entries_[index];
    return !entry.defined || bits == entry.one || bits == entry.other;
  }

 private:
  struct Entry {
    uint64_t one;
    uint64_t other;
    bool defined;
  };
  std::vector<Entry> entries_;
};

template <typename Function>
__global__ void RecordResults(uint64_t* results, Function function) {
  Record record(results + ThreadInGrid(), Volume(gridDim) * Volume(blockDim));
  function(ThreadInGrid(), record);
}

// A row of `results` has an entry for each thread. What a thread does not record stays zero.
template <typename Model>
void CompareRecords(const std::vector<uint64_t>& results, unsigned threads, Model model,
                    const char* where) {
  int failures = 0;
  for (unsigned i = 0; i < threads; ++i) {
    Expected expected;
    model(i, expected);
    ASSERT_LE(expected.size(), results.size() / threads);
    for (size_t row = 0; row < results.size() / threads; ++row) {
      const uint64_t found = results[row * threads + i];
      if (row < expected.size() ? expected.Allows(row, found) : found == 0) continue;
      ADD_FAILURE() << where << ", result " << row << " of thread " << i << " is 0x" << std::hex
                    << found << ", not 0x" << (row < expected.size() ? expected[row] : 0);
      if (++failures == 10) return;
    }
  }
}

// Each thread i calls function(i, record), which gives up to `rows` results.
template <typename Function, typename Model>
void ExpectRecords(dim3 grid, dim3 block, size_t rows, Function function, Model model) {
  const unsigned threads = Volume(grid) * Volume(block);
  const Buffer<uint64_t> results(rows * threads);
  RecordResults<<<grid, block>>>(results.data(), function);
  ASSERT_OK(hipGetLastError());
  CompareRecords(results.Read(), threads, model, "on the device");
}

// The same, for functions that the host has too.
template <typename Function, typename Model>
void ExpectRecordsOnBothSides(unsigned blocks, size_t rows, Function function, Model model) {
  constexpr unsigned kBlock = 128;
  ExpectRecords(blocks, kBlock, rows, function, model);
  const unsigned threads = blocks * kBlock;
  std::vector<uint64_t> results(rows * threads);
  for (unsigned i = 0; i < threads; ++i) {
    Record record(&results[i], threads);
    function(i, record);
  }
  CompareRecords(results, threads, model, "on the host");
}

}  // namespace tripod::conformance

#endif  // TRIPOD_CONFORMANCE_RECORDS_H_
