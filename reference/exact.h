// The functions that have one right answer in each type: from the C library, or from this processor
// in another rounding mode.

#ifndef TRIPOD_REFERENCE_EXACT_H_
#define TRIPOD_REFERENCE_EXACT_H_

#include <bit>
#include <cfenv>
#include <cmath>
#include <cstdint>
#include <limits>
#include <type_traits>

#include "reference/reference.h"

namespace tripod::reference {

// Volatile values keep the operation between the changes of mode.
template <typename Result, typename Argument, int kMode, typename Operation>
Real InMode(const Arguments& a, Operation operation) {
  const volatile Argument x = a[0];
  const volatile Argument y = a[1];
  const volatile Argument z = a[2];
  std::fesetround(kMode);
  const volatile Result result = operation(x, y, z);
  std::fesetround(FE_TONEAREST);
  return result;
}

#define TRIPOD_ROUNDED(name, expression)                                                \
  template <typename T, int kMode = FE_TONEAREST>                                       \
  Real name(const Arguments& a) {                                                       \
    return InMode<T, T, kMode>(                                                         \
        a, [](T x, [[maybe_unused]] T y, [[maybe_unused]] T z) { return expression; }); \
  }
TRIPOD_ROUNDED(Add, x + y)
TRIPOD_ROUNDED(Subtract, x - y)
TRIPOD_ROUNDED(Multiply, (x * y))
TRIPOD_ROUNDED(Divide, x / y)
TRIPOD_ROUNDED(Reciprocal, 1 / x)
TRIPOD_ROUNDED(Sqrt, std::sqrt(x))
TRIPOD_ROUNDED(Fma, std::fma(x, y, z))
TRIPOD_ROUNDED(Fdim, std::fdim(x, y))
TRIPOD_ROUNDED(Nextafter, std::nextafter(x, y))
#undef TRIPOD_ROUNDED

template <typename T, int kMode = FE_TONEAREST>
Real Convert(const Arguments& a) {
  return InMode<T, Real, kMode>(a, [](Real x, Real, Real) { return static_cast<T>(x); });
}

template <int kMode>
Real Whole(const Arguments& a) {
  return InMode<Real, Real, kMode>(a, [](Real x, Real, Real) { return std::nearbyint(x); });
}

inline Real Round(const Arguments& a) { return std::round(a[0]); }

template <typename Integer, Real (*kWhole)(const Arguments&)>
Real Saturated(const Arguments& a) {
  using Limits = std::numeric_limits<Integer>;
  return std::isnan(a[0])
             ? 0
             : std::fmin(std::fmax(kWhole(a), Real(Limits::min())), Real(Limits::max())) + 0;
}

// The exponent is an integer, which the caller has converted.
template <typename T>
Real PowOfConverted(const Arguments& a) {
  return Pow({a[0], static_cast<T>(a[1])});
}

template <typename T>
Real Ldexp(const Arguments& a) {
  return static_cast<T>(std::scalbln(a[0], static_cast<long>(a[1])));
}

// -0 is below +0.
inline Real Fmin(const Arguments& a) {
  return a[0] == a[1] && std::signbit(a[0]) ? a[0] : (a[0] == a[1] ? a[1] : std::fmin(a[0], a[1]));
}
inline Real Fmax(const Arguments& a) { return -Fmin({-a[0], -a[1]}); }

inline Real Fabs(const Arguments& a) { return std::abs(a[0]); }
inline Real Copysign(const Arguments& a) { return std::copysign(a[0], a[1]); }
inline Real Fmod(const Arguments& a) { return std::fmod(a[0], a[1]); }
inline Real Remainder(const Arguments& a) { return std::remainder(a[0], a[1]); }
inline Real Logb(const Arguments& a) { return std::logb(a[0]); }
inline Real Ilogb(const Arguments& a) { return std::ilogb(a[0]); }
inline Real IsFinite(const Arguments& a) { return std::isfinite(a[0]); }
inline Real IsInf(const Arguments& a) { return std::isinf(a[0]); }
inline Real IsNan(const Arguments& a) { return std::isnan(a[0]); }
inline Real SignBit(const Arguments& a) { return std::signbit(a[0]); }
inline Real Saturate(const Arguments& a) { return a[0] > 0 ? std::fmin(a[0], 1) : 0; }
inline Real Identity(const Arguments& a) { return a[0]; }
inline Real NotANumber(const Arguments& /*a*/) { return NAN; }

inline Real Fraction(const Arguments& a) {
  Real whole = 0;
  return std::modf(a[0], &whole);
}

inline Real Exponent(const Arguments& a) {
  return a[0] != 0 && std::isfinite(a[0]) ? std::ilogb(a[0]) + 1 : 0;
}
inline Real Significand(const Arguments& a) {
  return std::scalbln(a[0], -static_cast<long>(Exponent(a)));
}

// The low three bits of the quotient, with its sign.
inline Real LowQuotient(const Arguments& a) {
  int quotient = 0;
  std::remquo(a[0], a[1], &quotient);
  return quotient % 8;
}

template <typename To, typename From>
Real BitCast(const Arguments& a) {
  return std::bit_cast<To>(static_cast<From>(a[0]));
}

template <int kShift>
Real WordOf(const Arguments& a) {
  return static_cast<int32_t>(std::bit_cast<int64_t>(static_cast<double>(a[0])) >> kShift);
}

inline Real FromWords(const Arguments& a) {
  return std::bit_cast<double>(static_cast<int64_t>(a[0]) << 32 |
                               static_cast<uint32_t>(static_cast<int32_t>(a[1])));
}

}  // namespace tripod::reference

#endif  // TRIPOD_REFERENCE_EXACT_H_
