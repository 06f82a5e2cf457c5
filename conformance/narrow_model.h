// A model of half and bfloat16, in long double, with no tricks on bits.

#ifndef TRIPOD_CONFORMANCE_NARROW_MODEL_H_
#define TRIPOD_CONFORMANCE_NARROW_MODEL_H_

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace tripod::conformance {

enum class Rounding : uint8_t { kDown, kNearest, kUp, kToZero };

inline long double RoundToWhole(long double x, Rounding rounding) {
  if (rounding == Rounding::kNearest) return std::rint(x);
  if (rounding == Rounding::kToZero) return std::trunc(x);
  return rounding == Rounding::kDown ? std::floor(x) : std::ceil(x);
}

struct NarrowFormat {
  static constexpr uint16_t kNan = 0x7fff;

  int fraction_bits;

  [[nodiscard]] int bias() const { return (1 << (14 - fraction_bits)) - 1; }
  [[nodiscard]] int infinity() const { return (2 * bias() + 1) << fraction_bits; }

  [[nodiscard]] long double Decode(uint16_t bits) const {
    const int magnitude = bits % 0x8000;
    const int exponent = std::max(magnitude >> fraction_bits, 1);
    double value = std::ldexp(magnitude - ((exponent - 1) << fraction_bits),
                              exponent - bias() - fraction_bits);
    if (magnitude >= infinity()) value = magnitude == infinity() ? INFINITY : NAN;
    return bits < 0x8000 ? value : -value;
  }

  [[nodiscard]] uint16_t Encode(long double x, Rounding rounding = Rounding::kNearest) const {
    if (std::isnan(x)) return kNan;
    const int sign = std::signbit(x) ? 0x8000 : 0;
    if (std::isinf(x)) return sign + infinity();
    const int exponent = std::clamp(x == 0 ? -bias() : std::ilogb(x), 1 - bias(), bias() + 1);
    const long double steps =
        std::abs(RoundToWhole(std::ldexp(x, fraction_bits - exponent), rounding));
    const bool may_overflow =
        rounding == Rounding::kNearest || rounding == (sign != 0 ? Rounding::kDown : Rounding::kUp);
    return sign +
           static_cast<int>(std::min<long double>(
               ((exponent + bias() - 1) << fraction_bits) + steps, infinity() - !may_overflow));
  }
};

// a * b + c, moved off a tie that only rounding to long double would make.
inline long double ExactFma(long double a, long double b, long double c) {
  const long double sum = a * b + c;
  return sum == a * b && c != 0 && std::isfinite(sum) ? std::nextafter(sum, c * INFINITY) : sum;
}

}  // namespace tripod::conformance

#endif  // TRIPOD_CONFORMANCE_NARROW_MODEL_H_
