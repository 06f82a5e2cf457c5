// Runs warp functions among many sets of lanes, beside a model that knows each set.

#ifndef TRIPOD_CONFORMANCE_WARP_MODEL_H_
#define TRIPOD_CONFORMANCE_WARP_MODEL_H_

#include <optional>

#include "conformance/records.h"

namespace tripod::conformance {

// The lanes that run a call together, as one of them sees it.
struct Company {
  int size;  // Of the warp.
  int lane;
  uint64_t active;
  unsigned seed_of_first;

  [[nodiscard]] bool Has(int other) const {
    return other >= 0 && other < size && (active >> other & 1) != 0;
  }
  [[nodiscard]] uint64_t ValueOf(int other) const { return Hash(seed_of_first + other); }
  [[nodiscard]] uint64_t value() const { return ValueOf(lane); }

  // The active lanes for which holds(lane) is true.
  template <typename Predicate>
  [[nodiscard]] uint64_t Where(Predicate holds) const {
    uint64_t lanes = 0;
    for (int other = 0; other < size; ++other)
      lanes |= uint64_t{Has(other) && holds(other)} << other;
    return lanes;
  }
};

// In a loop, which threads leave at different times, and under a branch. The first iteration has
// whole warps and a partial one.
__host__ __device__ inline unsigned IterationsOf(unsigned i) { return i % 7 == 3 ? 2 : 5; }
__host__ __device__ inline bool TakesPart(unsigned i, unsigned iteration) {
  return iteration == 0 || (iteration == 1   ? i % 3 != 0
                            : iteration == 2 ? i % 16 < 8
                                             : Hash(i + iteration) % (3 * iteration - 7) == 0);
}

template <typename Function>
struct InIterations {
  __device__ void operator()(unsigned i, Record& record) const {
    for (unsigned iteration = 0; iteration < IterationsOf(i); ++iteration) {
      if (TakesPart(i, iteration)) function(Hash(iteration * kThreads + i), record);
    }
  }

  static constexpr unsigned kThreads = 150;
  Function function;
};

// Threads call function(value, record) with a random value, and give `rows` results each time.
template <typename Function, typename Model>
void ExpectInWarps(size_t rows, Function function, Model model) {
  constexpr unsigned kThreads = InIterations<Function>::kThreads;
  const int size = static_cast<int>(Lanes());
  ExpectRecords(1, kThreads, 5 * rows, InIterations<Function>{function},
                [&](unsigned i, Expected& expected) {
                  const unsigned first = i - i % size;
                  for (unsigned iteration = 0; iteration < IterationsOf(i); ++iteration) {
                    Company company = {size, static_cast<int>(i - first), ~uint64_t{0},
                                       iteration * kThreads + first};
                    company.active = company.Where([&](int lane) {
                      return first + lane < kThreads && iteration < IterationsOf(first + lane) &&
                             TakesPart(first + lane, iteration);
                    });
                    if (company.Has(company.lane)) model(company, expected);
                  }
                });
}

}  // namespace tripod::conformance

#endif  // TRIPOD_CONFORMANCE_WARP_MODEL_H_
