// Turns functions.def into kernels and rows.

#include <algorithm>
#include <cmath>
#include <numbers>

#include "reference/exact.h"
#include "tools/ulp/bounds.h"
#include "tools/ulp/kernels.h"

// rcbtrf is tested too.
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"

namespace tripod::ulp {

#define TRIPOD_LIST(...) __VA_ARGS__
#define TIMED(name, signature, ...) BOTH(name, signature, __VA_ARGS__)
#define ROW(name, Real, twin, ...) TRIPOD_DEFINE_ROW(name, twin)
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

#ifndef __NVCC__
// The same rows with another tier's kernels and bounds.
void AddTiers(std::vector<Function>& rows, const std::map<std::string_view, Bound>& fast_bounds) {
  const auto copy = [&](std::string_view name, Tier tier, const Kernels& kernels) -> Function& {
    Function row = *std::ranges::find(rows, name, &Function::name);
    row.tier = tier;
    row.kernels = kernels;
    return rows.emplace_back(std::move(row));
  };
  for (const auto& [name, kernels] : RoundedKernels()) {
    Function& row = copy(name, Tier::kRounded, kernels);
    row.allowed = HalfUlp();
#define TRIPOD_HARD_CASE(function, input, result) \
  if (name == #function "f") row.hard.push_back(input);
#include "device_lib/math/rounded/hard_cases.def"
  }
  for (const auto& [name, kernels] : FastKernels()) {
    Function& row = copy(name, Tier::kFast, kernels);
    row.allowed = fast_bounds.at(name);
    row.approximate = true;
    std::erase_if(row.exact, [](const ExactCase& each) {
      return std::isfinite(each.result) && each.result != 0 && std::abs(each.result) != 1;
    });
  }
}
#endif

std::vector<Function> MakeTable() {
  const std::vector<Box> kSmall = {{{-10, 10}}};
  const std::vector<Box> kExponents = {{{-1, 1}}, {{-155, 130}}, {{-1080, 1030}}};
  const std::vector<double> kHalves = {0.5,     -0.5,   1.5,    -2.5,   0x1p23, 0x1p31,
                                       -0x1p31, 0x1p32, 0x1p52, 0x1p63, 0x1p64};
  std::vector<Function> rows;
  std::map<std::string_view, Bound> fast_bounds;

#define ROW(function, Number, twin, signature, exact_value, ...)                           \
  {                                                                                        \
    using T [[maybe_unused]] = Number;                                                     \
    rows.push_back({.name = #function,                                                     \
                    .kernels = KernelsOf<Row_##function>(std::add_pointer_t<signature>()), \
                    .reference = exact_value __VA_OPT__(, ) __VA_ARGS__});                 \
  }
#define TIMED(name, signature, box, fast, ...)           \
  BOTH(name, signature, __VA_ARGS__)                     \
  fast_bounds[#name "f"] = fast;                         \
  for (Function* row : {&rows.back(), &rows.back() - 1}) \
    row->typical.insert(row->typical.begin(), {{TRIPOD_LIST box}});
#include "tools/ulp/functions.def"
#ifndef __NVCC__
  AddTiers(rows, fast_bounds);
#endif
  return rows;
}

}  // namespace

const std::vector<Function>& Functions() {
  static const std::vector<Function> kTable = MakeTable();
  return kTable;
}

}  // namespace tripod::ulp
