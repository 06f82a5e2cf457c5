// The inputs on which a function is measured. They come from integers and exact operations alone.

#include "tools/ulp/samples.h"

#include <algorithm>
#include <cmath>
#include <format>
#include <limits>
#include <random>

#include "tools/ulp/values.h"

namespace tripod::ulp {
namespace {

Bits MaskOf(Type type) { return ~Bits{0} >> (64 - WidthOf(type)); }

const Interval& IntervalOf(const Box& box, size_t argument) {
  return box[std::min(argument, box.size() - 1)];
}

// The argument along which errors are plotted.
size_t MainArgument(const Function& function) {
  const std::vector<Type>& types = function.kernels.parameters;
  return (std::ranges::find_if(types, IsFloating) - types.begin()) % types.size();
}

Bits Uniform(const Interval& interval, Type type, uint64_t random) {
  return Encode(interval.low + (Real{interval.high} - interval.low) * std::ldexp(Real(random), -64),
                type);
}

// Later arguments are as often near the first, or near what cancels a product, as anywhere at all.
Bits InBinade(const Function& function, const Inputs& earlier, size_t argument, uint64_t index,
              std::mt19937_64& random) {
  const Type type = function.kernels.parameters[argument];
  if (!IsFloating(type)) {
    if (!function.typical.empty())
      return Uniform(IntervalOf(function.typical[index % function.typical.size()], argument), type,
                     random());
    const Bits magnitude = (random() & MaskOf(type)) >> index % WidthOf(type);
    return (random() % 2 == 0 ? magnitude : ~magnitude) & MaskOf(type);
  }
  const int fraction_bits = FractionBitsOf(type);
  const Bits fraction = random() >> (64 - fraction_bits);
  const uint64_t choice = random();
  if (argument == MainArgument(function)) {
    // An odd step visits every binade, and spreads even a few samples over them.
    const Bits bits = ((index * 1657 % 4096) << fraction_bits | fraction) & MaskOf(type);
    return std::isnan(Decode(bits, type)) ? fraction >> choice % fraction_bits : bits;
  }
  const Arguments values = Decode(function, earlier);
  const Real near = argument == 2 && choice % 8 == 0 ? -values[0] * values[1] : values[0];
  if (choice % 2 == 0 && std::isfinite(near)) {
    const Bits moved = Encode(
        std::ldexp(near, choice % 8 == 0 ? 0 : static_cast<int>(choice >> 8 & 63) - 32), type);
    const Bits bits = moved ^ (fraction >> (choice >> 16) % (fraction_bits + 1));
    if (!std::isnan(Decode(bits, type))) return bits;
  }
  const Bits bits = ((choice >> 32) << fraction_bits | fraction) & MaskOf(type);
  return std::isnan(Decode(bits, type)) ? fraction : bits;
}

std::vector<Bits> SpecialValues(const Function& function, size_t argument) {
  const Type type = function.kernels.parameters[argument];
  std::vector<Real> values = {0, 1, 2, 3};
  if (IsFloating(type)) {
    const Real largest = Decode(Encode(INFINITY, type) - 1, type);
    values = {0, Decode(1, type), 1, largest, INFINITY};
    if (function.kernels.parameters.size() < 4) {
      values.insert(values.end(), {Decode(Bits{1} << FractionBitsOf(type), type), 0.5, 2, 3});
    }
  } else if (!function.slow) {
    values.insert(values.end(), {0x1p24L + 1, 0x1p53L + 1, 0x1p64L});
  }
  std::vector<Bits> bits;
  for (const Real value : values)
    bits.insert(bits.end(), {Encode(value, type), Encode(-value, type)});
  if (IsFloating(type)) bits.push_back(Encode(NAN, type));
  return bits;
}

std::vector<Inputs> HardCases(const Function& function) {
  const std::vector<Type>& types = function.kernels.parameters;
  std::vector<Inputs> cases(1);
  for (size_t argument = 0; argument < types.size(); ++argument) {
    std::vector<Inputs> longer;
    for (const Bits value : SpecialValues(function, argument)) {
      for (const Inputs& shorter : cases) longer.emplace_back(shorter)[argument] = value;
    }
    cases = std::move(longer);
  }
  for (const double center : function.hard) {
    const Bits bits = Encode(center, types[0]);
    if (!std::isfinite(Decode(bits, types[0]))) continue;
    cases.push_back({bits});
    for (Bits step = 1; step < std::min(bits, Bits{1} << FractionBitsOf(types[0]));
         step += 1 + step / 2) {
      for (const Bits neighbour : {bits - step, bits + step}) {
        if (!std::isnan(Decode(neighbour, types[0]))) cases.push_back({neighbour});
      }
    }
  }
  return cases;
}

}  // namespace

std::string Range::Name() const {
  if (kind == kBinades) return "binades";
  if (kind != kBox) return kind == kHard ? "hard" : "all";
  std::string name;
  for (const Interval& each : box)
    name += std::format("{}{:g}:{:g}", name.empty() ? "" : ",", each.low, each.high);
  return name;
}

bool IsNarrow(const Function& function) { return WidthOf(function.kernels.parameters[0]) == 16; }

std::vector<Range> RangesOf(const Function& function) {
  if (IsNarrow(function)) return {{.kind = Range::kAll}};
  std::vector<Range> ranges = {{.kind = Range::kBinades}, {.kind = Range::kHard}};
  for (const Box& box : function.typical) ranges.push_back({.kind = Range::kBox, .box = box});
  return ranges;
}

std::vector<Inputs> Sample(const Function& function, const Range& range, uint64_t count,
                           uint64_t seed) {
  if (range.kind == Range::kHard) return HardCases(function);
  if (range.kind == Range::kAll) {
    std::vector<Inputs> all(1 << 16);
    for (Bits bits = 0; bits < all.size(); ++bits) all[bits] = {bits};
    return all;
  }
  std::mt19937_64 random(seed);
  std::vector<Inputs> samples(count);
  for (uint64_t index = 0; index < count; ++index) {
    for (size_t argument = 0; argument < function.kernels.parameters.size(); ++argument) {
      samples[index][argument] = range.kind == Range::kBox
                                     ? Uniform(IntervalOf(range.box, argument),
                                               function.kernels.parameters[argument], random())
                                     : InBinade(function, samples[index], argument, index, random);
    }
  }
  return samples;
}

int BinOf(const Function& function, const Range& range, const Inputs& inputs) {
  const size_t argument = MainArgument(function);
  const Type type = function.kernels.parameters[argument];
  if (range.kind == Range::kBox) {
    const auto [low, high] = IntervalOf(range.box, argument);
    return static_cast<int>(std::fmin(
        std::fmax((Decode(inputs[argument], type) - low) / (high - low) * kBins, 0), kBins - 1));
  }
  const auto top = static_cast<int>(inputs[argument] >> (WidthOf(type) - 6));
  if (!IsFloating(type)) return top ^ kBins / 2;
  return top < kBins / 2 ? top + kBins / 2 : kBins - 1 - top;
}

}  // namespace tripod::ulp
