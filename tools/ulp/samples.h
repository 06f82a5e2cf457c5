// The inputs on which a function is measured. They are the same on every machine.

#ifndef TRIPOD_TOOLS_ULP_SAMPLES_H_
#define TRIPOD_TOOLS_ULP_SAMPLES_H_

#include <cstdint>
#include <string>
#include <vector>

#include "tools/ulp/function.h"

namespace tripod::ulp {

// A plot has this many bins along the first floating argument.
inline constexpr int kBins = 64;

struct Range {
  enum Kind : uint8_t {
    kBox,      // Uniform within `box`.
    kBinades,  // Each binade of both signs in turn, with random bits.
    kHard,     // Special values in all combinations, and the neighbours of the row's hard ones.
    kAll,      // Every value of the one argument.
  };

  Kind kind;
  Box box;

  [[nodiscard]] std::string Name() const;
};

// Whether its argument has 16 bits.
bool IsNarrow(const Function& function);

// The row's typical boxes, the binades and the hard cases, or all of a narrow function's inputs.
std::vector<Range> RangesOf(const Function& function);

// The hard cases ignore `count` and `seed`. kAll is only for narrow functions.
std::vector<Inputs> Sample(const Function& function, const Range& range, uint64_t count,
                           uint64_t seed);

// By value within a box, and otherwise by sign and exponent.
int BinOf(const Function& function, const Range& range, const Inputs& inputs);

}  // namespace tripod::ulp

#endif  // TRIPOD_TOOLS_ULP_SAMPLES_H_
