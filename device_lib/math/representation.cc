// The exact functions that take a number apart, or step through the numbers.

#include "device_lib/math/scaling.h"

namespace tripod::math {
namespace {

template <typename T>
bool HasExponent(T x) {
  return x != 0 && IsFinite(x);
}

template <typename T>
T Frexp(T x, int* exponent) {
  const Decomposed<T> parts = Decompose(Abs(x), 0.5);
  *exponent = HasExponent(x) ? parts.exponent : 0;
  return HasExponent(x) ? CopySign(parts.significand, x) : x;
}

template <typename T>
T Scalbln(T x, int64_t exponent) {
  return Scale(x, static_cast<int>(AtMost(AtLeast(exponent, INT32_MIN), INT32_MAX)));
}

template <typename T>
int Ilogb(T x) {
  if (HasExponent(x)) return Decompose(Abs(x), 1).exponent;
  return Abs(x) == kInfinity<T> ? INT32_MAX : INT32_MIN;
}

template <typename T>
T Logb(T x) {
  if (HasExponent(x)) return static_cast<T>(Ilogb(x));
  return x == 0 ? -kInfinity<T> : Abs(x);
}

template <typename T>
T Modf(T x, T* whole) {
  *whole = Trunc(x);
  return CopySign(Abs(x) == kInfinity<T> ? 0 : x - Trunc(x), x);
}

// Halves go away from zero. Adding just under a half carries no smaller fraction over.
template <typename T>
T RoundAway(T x) {
  return Trunc(x + CopySign(FromBits<T>(Bits(T(0.5)) - 1), x));
}

template <typename T>
T Nextafter(T x, T y) {
  if (IsNan(x) || IsNan(y)) return x + y;
  if (x == y) return y;
  if (x == 0) return CopySign(FromBits<T>(1), y);
  return FromBits<T>((x < y) == (x > 0) ? Bits(x) + 1 : Bits(x) - 1);
}

template <typename T>
T Fdim(T x, T y) {
  return x <= y ? 0 : x - y;
}

// The tag is a number as C writes one. Anything else gives the plain NaN.
template <typename T>
T Nan(const char* tag) {
  unsigned base = *tag == '0' ? 8 : 10;
  if (base == 8 && (tag[1] | ' ') == 'x') {
    base = 16;
    tag += 2;
  }
  Unsigned<T> payload = 0;
  for (; *tag != 0; ++tag) {
    const unsigned digit = *tag <= '9' ? *tag - '0' : 10 + static_cast<uint8_t>((*tag | ' ') - 'a');
    if (digit >= base) return kNan<T>;
    payload = payload * base + digit;
  }
  return FromBits<T>(Bits(kNan<T>) | (payload & (Bits(kSmallestNormal<T>) - 1)));
}

}  // namespace

TRIPOD_EXPORT_UNARY(logb, Logb)
TRIPOD_EXPORT_UNARY(round, RoundAway)
TRIPOD_EXPORT_BINARY(nextafter, Nextafter)
TRIPOD_EXPORT_BINARY(fdim, Fdim)

#define TRIPOD_EXPORT(T, suffix)                                                                \
  extern "C" T __tripod_frexp##suffix(T x, int* exponent) { return Frexp(x, exponent); }        \
  extern "C" T __tripod_ldexp##suffix(T x, int exponent) { return Scale(x, exponent); }         \
  extern "C" T __tripod_scalbln##suffix(T x, int64_t exponent) { return Scalbln(x, exponent); } \
  extern "C" int __tripod_ilogb##suffix(T x) { return Ilogb(x); }                               \
  extern "C" T __tripod_modf##suffix(T x, T* whole) { return Modf(x, whole); }                  \
  extern "C" T __tripod_nan##suffix(const char* tag) { return Nan<T>(tag); }
TRIPOD_EXPORT(float, f)
TRIPOD_EXPORT(double, )

}  // namespace tripod::math
