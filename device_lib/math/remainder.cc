// fmod, remainder and remquo, which are exact: long division, many bits of the quotient at a time.

#include "device_lib/math/scaling.h"

namespace tripod::math {
namespace {

template <typename T>
struct Division {
  T remainder;
  uint32_t quotient;  // Its low bits.
};

// a and b are positive and finite.
template <typename T>
Division<T> Divide(T a, T b) {
  constexpr int kBitsPerStep = kPrecision<T> - 3;
  const int b_exponent = Decompose(b, 1).exponent;
  uint32_t quotient = 0;
  while (a >= b) {
    const int shift = AtLeast(Decompose(a, 1).exponent - b_exponent - kBitsPerStep, 0);
    const T divisor = Scale(b, shift);
    // The rounded quotient may be one too large, and then the remainder is negative but still
    // exact.
    T digits = Trunc(a / divisor);
    a = Fma(-digits, divisor, a);
    if (a < 0) {
      a += divisor;
      digits -= 1;
    }
    if (shift < 32) quotient += static_cast<uint32_t>(static_cast<Int<T>>(digits)) << shift;
  }
  return {a, quotient};
}

template <typename T>
bool IsInvalid(T x, T y) {
  return !IsFinite(x) || !(Abs(y) > 0);
}

template <typename T>
T Fmod(T x, T y) {
  return IsInvalid(x, y) ? kNan<T> : CopySign(Divide(Abs(x), Abs(y)).remainder, x);
}

template <typename T>
T Remquo(T x, T y, int* low_bits, uint32_t modulus = 8) {
  *low_bits = 0;
  if (IsInvalid(x, y)) return kNan<T>;
  auto [remainder, quotient] = Divide(Abs(x), Abs(y));
  const T above = Abs(y) - remainder;
  if (above < remainder || (above == remainder && quotient % 2 != 0)) {
    remainder = -above;
    ++quotient;
  }
  *low_bits = static_cast<int>(quotient % modulus) * (SignBit(x) == SignBit(y) ? 1 : -1);
  return FlipSign(remainder, Bits(x));
}

template <typename T>
T Remainder(T x, T y) {
  int unused = 0;
  return Remquo(x, y, &unused);
}

}  // namespace

TRIPOD_EXPORT_BINARY(fmod, Fmod)
TRIPOD_EXPORT_BINARY(remainder, Remainder)
extern "C" float __tripod_remquof(float x, float y, int* quotient) {
  return Remquo(x, y, quotient);
}
extern "C" double __tripod_remquo(double x, double y, int* quotient) {
  return Remquo(x, y, quotient);
}

// OpenCL asks for seven bits of the quotient.
extern "C" float __tripod_remquo7f(float x, float y, int* quotient) {
  return Remquo(x, y, quotient, 128);
}
extern "C" double __tripod_remquo7(double x, double y, int* quotient) {
  return Remquo(x, y, quotient, 128);
}

}  // namespace tripod::math
