// Turns functions.def into kernels and rows.

#include <cmath>
#include <numbers>

#include "reference/exact.h"
#include "tools/ulp/adapters.h"
#include "tools/ulp/bounds.h"
#include "tools/ulp/kernels.h"

// rcbtrf is tested too.
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"

namespace tripod::ulp {

#define TRIPOD_LIST(...) __VA_ARGS__
#define TIMED(name, signature, box, ...) BOTH(name, signature, __VA_ARGS__)
#define ROW(name, Real, twin, signature, ...)               \
  struct Row_##name {                                       \
    using Twin = twin;                                      \
    template <typename... Parameters>                       \
    static __device__ auto Call(Parameters... parameters) { \
      return name(parameters...);                           \
    }                                                       \
  };
#include "tools/ulp/functions.def"
#undef ROW
#undef TIMED

namespace {

// The rows name their references without a qualifier.
using namespace reference;  // NOLINT(google-build-using-namespace)

constexpr Real kInf = INFINITY;
constexpr Real kNan = NAN;

// Multiples of pi / 4, and the float and the double that come nearest to a multiple of pi / 2.
std::vector<double> HardAngles() {
  std::vector<double> angles = {
      0x1.f37c8ap95, 0x1.6ac5b262ca1ffp849, 0x1.f9cbe2p7, 0x1.6c6cbc45dc8dep5, 0x1p15, 0x1p28};
  for (const double eighths : {1, 2, 3, 4, 6, 8, 40000, 300000000})
    angles.push_back(eighths * std::numbers::pi / 4);
  return angles;
}

std::vector<Function> MakeTable() {
  const std::vector<Box> kSmall = {{{-10, 10}}};
  const std::vector<Box> kExponents = {{{-1, 1}}, {{-155, 130}}, {{-1080, 1030}}};
  const std::vector<double> kHalves = {0.5,     -0.5,   1.5,    -2.5,   0x1p23, 0x1p31,
                                       -0x1p31, 0x1p32, 0x1p52, 0x1p63, 0x1p64};
  std::vector<Function> rows;

#define ROW(function, Real, twin, signature, exact_value, ...)                             \
  {                                                                                        \
    using T [[maybe_unused]] = Real;                                                       \
    rows.push_back({.name = #function,                                                     \
                    .kernels = KernelsOf<Row_##function>(std::add_pointer_t<signature>()), \
                    .reference = exact_value __VA_OPT__(, ) __VA_ARGS__});                 \
  }
#define TIMED(name, signature, box, ...)                 \
  BOTH(name, signature, __VA_ARGS__)                     \
  for (Function* row : {&rows.back(), &rows.back() - 1}) \
    row->typical.insert(row->typical.begin(), {{TRIPOD_LIST box}});
#include "tools/ulp/functions.def"
  return rows;
}

}  // namespace

const std::vector<Function>& Functions() {
  static const std::vector<Function> kTable = MakeTable();
  return kTable;
}

}  // namespace tripod::ulp
