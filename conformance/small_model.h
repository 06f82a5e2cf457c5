// Floats of 8, 6 and 4 bits, modelled by a search among all their values.

#ifndef TRIPOD_CONFORMANCE_SMALL_MODEL_H_
#define TRIPOD_CONFORMANCE_SMALL_MODEL_H_

#include <algorithm>
#include <cmath>
#include <vector>

namespace tripod::conformance {

struct SmallFormat {
  int bits;
  int fraction_bits;
  int bias;
  double largest;

  [[nodiscard]] int Sign() const { return 1 << (bits - 1); }
  [[nodiscard]] bool HasNan() const { return bits == 8; }
  [[nodiscard]] bool IsFnuz() const { return bias % 2 == 0; }

  // As if no code were special.
  [[nodiscard]] double Magnitude(int code) const {
    const int exponent = code >> fraction_bits;
    const int significand = code - ((std::max(exponent, 1) - 1) << fraction_bits);
    return std::ldexp(significand, std::max(exponent, 1) - bias - fraction_bits);
  }

  [[nodiscard]] double Value(int code) const {
    double value = Magnitude(code % Sign());
    if (value > largest) value = value == 65536 ? INFINITY : NAN;
    return IsFnuz() && code == Sign() ? NAN : (code & Sign()) != 0 ? -value : value;
  }

  [[nodiscard]] double Round(double x, bool saturate) const {
    if (!std::isfinite(x) && !HasNan()) return std::copysign(largest, x);
    if (std::isnan(x)) return NAN;
    int code = 0;
    for (; Magnitude(code) <= largest; ++code) {
      const double middle = (Magnitude(code) + Magnitude(code + 1)) / 2;
      if (std::abs(x) < middle || (std::abs(x) == middle && code % 2 == 0)) break;
    }
    if (saturate && std::isfinite(x) && Magnitude(code) > largest) --code;
    return Value(code == 0 && IsFnuz() ? 0 : code | (std::signbit(x) ? Sign() : 0));
  }

  // Special values, and every tie with its neighbours.
  [[nodiscard]] std::vector<double> HardCases() const {
    std::vector<double> inputs = {NAN, INFINITY, -INFINITY, 1e300, -1e-300, -0.0};
    for (int code = 0; code < Sign(); ++code) {
      const double tie = (Magnitude(code) + Magnitude(code + 1)) / 2;
      for (const double x : {tie, std::nextafter(tie, 0), std::nextafter(tie, 1e9)})
        inputs.push_back(code % 3 == 0 ? -x : x);
    }
    return inputs;
  }
};

inline bool IsSame(double a, double b) {
  return std::isnan(a) ? std::isnan(b) : a == b && std::signbit(a) == std::signbit(b);
}

}  // namespace tripod::conformance

#endif  // TRIPOD_CONFORMANCE_SMALL_MODEL_H_
