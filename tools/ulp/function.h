// A row of the table of math functions, which drives the tests, the ULP report and the benchmarks.

#ifndef TRIPOD_TOOLS_ULP_FUNCTION_H_
#define TRIPOD_TOOLS_ULP_FUNCTION_H_

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "reference/reference.h"

namespace tripod::ulp {

using reference::Arguments;
using reference::Real;

enum class Type : uint8_t {
  kHalf,
  kBfloat,
  kFloat,
  kDouble,
  kInt,
  kUnsigned,
  kLong,
  kUnsignedLong
};

// As --device-math has them.
enum class Tier : uint8_t { kRounded, kAccurate, kFast };
inline constexpr std::array<std::string_view, 3> kTierNames = {"rounded", "accurate", "fast"};
inline std::string_view NameOf(Tier tier) { return kTierNames[static_cast<size_t>(tier)]; }

struct Bound {
  // The largest error allowed, given the exact value and the result's type. Empty allows none.
  std::function<Real(const Arguments&, Real exact, Type)> at;
  std::string text = "exact";
};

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
  double worst_error;     // In ULPs.
  double worst_distance;  // Absolute.
  double error_sum;
  uint64_t hash;
  uint32_t worst_input;
  uint32_t farthest_input;
  uint32_t correctly_rounded;
  // A result was so nearly half an ULP off that the twin cannot say if it is correctly rounded.
  bool in_doubt;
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
  Bound allowed;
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
  Tier tier = Tier::kAccurate;
};

// The accurate tier has every function, and the others those that they replace.
const std::vector<Function>& Functions();

// Of the functions of floats that have tiers, from sources that were compiled with that option.
std::map<std::string_view, Kernels> RoundedKernels();
std::map<std::string_view, Kernels> FastKernels();

// The share of one evaluation in a hash, which is a sum so that shards can be added up.
constexpr uint64_t HashOf(uint64_t input, Bits output) {
  const uint64_t mixed = (input * 0x9e3779b97f4a7c15 ^ output) * 0xbf58476d1ce4e5b9;
  return mixed ^ mixed >> 29;
}

}  // namespace tripod::ulp

#endif  // TRIPOD_TOOLS_ULP_FUNCTION_H_
