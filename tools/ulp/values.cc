// Values of a row's types: to and from their bits, and the distance between two.

#include "tools/ulp/values.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <format>
#include <limits>

namespace tripod::ulp {
namespace {

// Of the largest power of two.
int TopExponentOf(Type type) { return (1 << (WidthOf(type) - FractionBitsOf(type) - 2)) - 1; }

Real DecodeNarrow(Bits bits, Type type) {
  const int fraction_bits = FractionBitsOf(type);
  const int top = TopExponentOf(type);
  const int field = static_cast<int>((bits & 0x7fff) >> fraction_bits);
  const Real fraction = bits & ((1 << fraction_bits) - 1);
  Real magnitude = fraction == 0 ? INFINITY : NAN;
  if (field <= 2 * top) {
    magnitude = std::ldexp(fraction + (field == 0 ? 0 : 1 << fraction_bits),
                           std::max(field, 1) - top - fraction_bits);
  }
  return bits >= 0x8000 ? -magnitude : magnitude;
}

Bits EncodeNarrow(Real value, Type type) {
  if (std::isnan(value)) return 0x7fff;
  const Real a = std::fmin(std::abs(value), std::ldexp(2.0L, TopExponentOf(type)));
  const Real ulp = UlpOf(a, type);
  const Bits binades = std::ilogb(ulp / UlpOf(0, type));
  return (std::signbit(value) ? 0x8000 : 0) + (binades << FractionBitsOf(type)) +
         static_cast<Bits>(std::nearbyint(a / ulp));
}

// Calls `action` with a zero of the type, which is one of C++'s.
template <typename Action>
auto Visit(Type type, Action action) {
  if (type == Type::kFloat) return action(float{});
  if (type == Type::kDouble) return action(double{});
  if (type == Type::kInt) return action(int32_t{});
  if (type == Type::kUnsigned) return action(uint32_t{});
  return type == Type::kLong ? action(int64_t{}) : action(uint64_t{});
}

template <typename T>
using Word = std::conditional_t<sizeof(T) == 4, uint32_t, uint64_t>;

}  // namespace

int WidthOf(Type type) {
  if (type < Type::kFloat) return 16;
  return Visit(type, [](auto zero) { return static_cast<int>(8 * sizeof(zero)); });
}

int FractionBitsOf(Type type) {
  constexpr std::array kBits = {10, 7, 23, 52};
  return kBits.at(static_cast<size_t>(type));
}

Real Decode(Bits bits, Type type) {
  if (type < Type::kFloat) return DecodeNarrow(bits, type);
  return Visit(type,
               [&]<typename T>(T) -> Real { return std::bit_cast<T>(static_cast<Word<T>>(bits)); });
}

Bits Encode(Real value, Type type) {
  if (type < Type::kFloat) return EncodeNarrow(value, type);
  return Visit(type, [&]<typename T>(T) -> Bits {
    using Limits = std::numeric_limits<T>;
    if (Limits::is_integer)
      value = std::fmin(std::fmax(std::nearbyint(value), Real(Limits::min())), Real(Limits::max()));
    return std::bit_cast<Word<T>>(static_cast<T>(value));
  });
}

Arguments Decode(const Function& function, const Inputs& inputs) {
  Arguments arguments = {};
  for (size_t i = 0; i < function.kernels.parameters.size(); ++i)
    arguments[i] = Decode(inputs[i], function.kernels.parameters[i]);
  return arguments;
}

std::string Show(const Function& function, const Inputs& inputs) {
  std::string text;
  for (size_t i = 0; i < function.kernels.parameters.size(); ++i) {
    const Type type = function.kernels.parameters[i];
    const Real value = Decode(inputs[i], type);
    text += i == 0 ? "" : ", ";
    text += IsFloating(type) && std::isfinite(value)
                ? std::format("{}0x{:a}", std::signbit(value) ? "-" : "",
                              std::abs(static_cast<double>(value)))
                : std::format("{:.0f}", value);
  }
  return text;
}

Real UlpOf(Real exact, Type type) {
  if (!IsFloating(type)) return 1;
  const int top = TopExponentOf(type);
  return std::ldexp(1.0L, std::clamp(std::ilogb(exact), 1 - top, top) - FractionBitsOf(type));
}

Real Distance(Real found, Real exact, Type type) {
  if (std::isnan(found) || std::isnan(exact))
    return std::isnan(found) && std::isnan(exact) ? 0 : INFINITY;
  if (!IsFloating(type)) return std::abs(found - exact);
  const bool is_tiny = UlpOf(exact, type) == UlpOf(0, type);
  if (found == 0 && is_tiny && std::signbit(found) != std::signbit(exact)) return INFINITY;
  if (std::isinf(exact)) return found == exact ? 0 : INFINITY;
  const Real end = std::ldexp(2.0L, TopExponentOf(type));
  return std::abs(std::clamp(found, -end, end) - std::clamp(exact, -end, end));
}

}  // namespace tripod::ulp
