// Values of a row's types: to and from their bits, and the distance between two.

#include "tools/ulp/values.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <format>
#include <limits>

namespace tripod::ulp {
namespace {

// Calls `action` with a zero of the type.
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

Real Decode(Bits bits, Type type) {
  return Visit(type,
               [&]<typename T>(T) -> Real { return std::bit_cast<T>(static_cast<Word<T>>(bits)); });
}

Bits Encode(Real value, Type type) {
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
  return Visit(type, [&]<typename T>(T) {
    using Limits = std::numeric_limits<T>;
    return std::ldexp(
        1.0L, std::clamp(std::ilogb(exact), Limits::min_exponent - 1, Limits::max_exponent - 1) +
                  1 - Limits::digits);
  });
}

Real Distance(Real found, Real exact, Type type) {
  if (std::isnan(found) || std::isnan(exact))
    return std::isnan(found) && std::isnan(exact) ? 0 : INFINITY;
  if (!IsFloating(type)) return std::abs(found - exact);
  if (found == 0 && std::signbit(found) != std::signbit(exact)) return INFINITY;
  if (std::isinf(exact)) return found == exact ? 0 : INFINITY;
  const Real end = type == Type::kFloat ? 0x1p128L : 0x1p1024L;
  return std::abs(std::clamp(found, -end, end) - std::clamp(exact, -end, end));
}

}  // namespace tripod::ulp
