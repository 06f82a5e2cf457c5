// A row of the table of math functions, which drives the tests, the ULP report and the benchmarks.

#ifndef TRIPOD_TOOLS_ULP_FUNCTION_H_
#define TRIPOD_TOOLS_ULP_FUNCTION_H_

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "reference/reference.h"

namespace tripod::ulp {

using reference::Arguments;
using reference::Real;

enum class Type : uint8_t { kFloat, kDouble, kInt, kUnsigned, kLong, kUnsignedLong };

// Values travel as their bits, with zeros above.
using Bits = uint64_t;
using Inputs = std::array<Bits, 4>;

struct Interval {
  double low;
  double high;
};

// An interval for each argument. The last one also serves any further arguments.
using Box = std::vector<Interval>;

struct ExactCase {
  Arguments arguments;
  Real result;
};

// What one thread saw of its share of an exhaustive sweep.
struct Screened {
  double worst_error;
  double error_sum;
  uint64_t hash;
  uint32_t worst_input;
  uint32_t correctly_rounded;
};

// A sweep takes one binade of floats at a time, which this many threads share.
inline constexpr unsigned kSweepThreads = 1024;

// These launch kernels on device memory.
struct Kernels {
  Type result;
  std::vector<Type> parameters;
  void (*evaluate)(const Inputs* inputs, Bits* outputs, size_t count);
  // Null unless the function takes one float. It fills kSweepThreads elements for each binade.
  void (*sweep)(const uint32_t* binades, unsigned count, Screened* results);
  bool has_twin;  // Without one, a sweep gives only hashes.
};

struct Function {
  std::string_view name;
  Kernels kernels;
  Real (*reference)(const Arguments&);
  // The largest error allowed, given the exact value and the result's type. Null allows none.
  Real (*allowed)(const Arguments&, Real exact, Type) = nullptr;
  std::vector<Box> typical;
  // First arguments whose neighbourhoods are hard, such as zeros and where methods meet.
  std::vector<double> hard;
  // Values that C or IEEE 754 fixes, whatever the reference says.
  std::vector<ExactCase> exact;
  // It uses the hardware's approximations, and its bits differ from device to device.
  bool approximate = false;
  // Its reference takes about a millisecond, so it gets fewer samples.
  bool slow = false;
  // It returns its argument's bits. The reference cannot judge a NaN, which reaches it quieted.
  bool shows_bits = false;
};

const std::vector<Function>& Functions();

// The share of one evaluation in a hash, which is a sum so that shards can be added up.
constexpr uint64_t HashOf(uint64_t input, Bits output) {
  const uint64_t mixed = (input * 0x9e3779b97f4a7c15 ^ output) * 0xbf58476d1ce4e5b9;
  return mixed ^ mixed >> 29;
}

}  // namespace tripod::ulp

#endif  // TRIPOD_TOOLS_ULP_FUNCTION_H_
