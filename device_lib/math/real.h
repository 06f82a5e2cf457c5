// The exact operations from which all math functions are built, and the layout of float and double.
// Nothing here is an approximation of the hardware's, and no operation is fused unless it says so.

#ifndef TRIPOD_DEVICE_LIB_MATH_REAL_H_
#define TRIPOD_DEVICE_LIB_MATH_REAL_H_

#include <stdint.h>

namespace tripod::math {

template <typename T>
struct Layout;

template <>
struct Layout<float> {
  using Int = int32_t;
  using Unsigned = uint32_t;
  static constexpr int kPrecision = 24;
  static constexpr int kBias = 127;
};

template <>
struct Layout<double> {
  using Int = int64_t;
  using Unsigned = uint64_t;
  static constexpr int kPrecision = 53;
  static constexpr int kBias = 1023;
};

template <typename T>
using Int = Layout<T>::Int;
template <typename T>
using Unsigned = Layout<T>::Unsigned;

// Stops an argument from taking part in deduction, so that it may be a literal.
template <typename T>
using Like = decltype(T());

template <typename T>
inline constexpr int kPrecision = Layout<T>::kPrecision;
template <typename T>
inline constexpr int kFractionBits = kPrecision<T> - 1;
template <typename T>
inline constexpr int kBias = Layout<T>::kBias;
template <typename T>
inline constexpr bool kIsFloat = sizeof(T) == sizeof(float);
template <typename T>
inline constexpr T kInfinity = __builtin_inf();
template <typename T>
inline constexpr T kNan = __builtin_nan("");

template <typename T>
constexpr T Choose(double for_float, double for_double) {
  return static_cast<T>(kIsFloat<T> ? for_float : for_double);
}

template <typename T>
constexpr Unsigned<T> Bits(T x) {
  return __builtin_bit_cast(Unsigned<T>, x);
}

template <typename T>
constexpr T FromBits(Unsigned<T> bits) {
  return __builtin_bit_cast(T, bits);
}

// The 32 bits that hold the sign and the exponent, which is all that most tests need.
template <typename T>
constexpr uint32_t HighWord(T x) {
  return static_cast<uint32_t>(Bits(x) >> (8 * sizeof(T) - 32));
}

// 2^n, which is normal.
template <typename T>
constexpr T TwoTo(Int<T> n) {
  return FromBits<T>(static_cast<Unsigned<T>>(n + kBias<T>) << kFractionBits<T>);
}

template <typename T>
inline constexpr T kSmallestNormal = TwoTo<T>(1 - kBias<T>);

// Makes a subnormal number normal, or keeps a small one's corrections from underflowing.
template <typename T>
inline constexpr T kBoost = TwoTo<T>(kPrecision<T>);

template <typename T>
T Fma(Like<T> a, Like<T> b, T c) {
  return __builtin_elementwise_fma(a, b, c);
}

template <typename T>
T Abs(T x) {
  return __builtin_elementwise_abs(x);
}

template <typename T>
T CopySign(Like<T> magnitude, T sign) {
  return __builtin_elementwise_copysign(magnitude, sign);
}

template <typename T>
T Rint(T x) {
  return __builtin_elementwise_roundeven(x);
}

template <typename T>
T Trunc(T x) {
  return __builtin_elementwise_trunc(x);
}

template <typename T>
T Sqrt(T x) {
  return __builtin_elementwise_sqrt(x);
}

// These two give `x` if it is NaN.
template <typename T>
T AtMost(T x, Like<T> limit) {
  return x > limit ? limit : x;
}

template <typename T>
T AtLeast(T x, Like<T> limit) {
  return x < limit ? limit : x;
}

// x within +-reach. It is NaN if x is.
template <typename T>
T WithinReach(T x, Like<T> reach) {
  return __builtin_elementwise_maximum(__builtin_elementwise_minimum(x, reach), -reach);
}

template <typename T>
bool SignBit(T x) {
  return static_cast<Int<T>>(Bits(x)) < 0;
}

template <typename T>
bool IsNan(T x) {
  return __builtin_isnan(x);
}

template <typename T>
bool IsFinite(T x) {
  return Abs(x) < kInfinity<T>;
}

// low <= x < end, for powers of two or infinity. It is false for NaN, and is one comparison.
template <typename T>
bool IsWithin(T x, Like<T> low, Like<T> end) {
  return HighWord(x) - HighWord(low) < HighWord(end) - HighWord(low);
}

// x, negated if the top bit of `sign` is set.
template <typename T>
T FlipSign(T x, Unsigned<T> sign) {
  return FromBits<T>(Bits(x) ^ (sign & Bits(T(-0.0))));
}

// Lets a term be left out where it is the constant zero, which the optimiser may not do by itself.
template <typename T>
bool IsKnownZero(T x) {
  return __builtin_constant_p(x) && x == 0;
}

// Marks the branch to a slow path.
constexpr bool Rarely(bool condition) { return __builtin_expect(condition ? 1 : 0, 0) != 0; }

// An integer, in both forms.
template <typename T>
struct Integer {
  T real;
  Int<T> value;
};

// The integer nearest to a b. Beyond a quarter of 2^precision `real` is only close, and `value` is
// arbitrary.
template <typename T>
Integer<T> NearestInteger(T a, Like<T> b) {
  constexpr T kShifter = 3 * TwoTo<T>(kPrecision<T> - 2);
  const T shifted = Fma(a, b, kShifter);
  return {shifted - kShifter, static_cast<Int<T>>(Bits(shifted) - Bits(kShifter))};
}

}  // namespace tripod::math

// Defines the float and the double entry point of a function template.
#define TRIPOD_EXPORT_UNARY(name, function)                            \
  extern "C" float __tripod_##name##f(float x) { return function(x); } \
  extern "C" double __tripod_##name(double x) { return function(x); }
#define TRIPOD_EXPORT_BINARY(name, function)                                       \
  extern "C" float __tripod_##name##f(float x, float y) { return function(x, y); } \
  extern "C" double __tripod_##name(double x, double y) { return function(x, y); }

// Defines sincosf or sincospif of a tier by its sine and cosine, which then share what they can.
#define TRIPOD_EXPORT_SINCOS(tier, suffix)                                                \
  extern "C" void __tripod_##tier##_sincos##suffix(float x, float* sine, float* cosine) { \
    *sine = __tripod_##tier##_sin##suffix(x);                                             \
    *cosine = __tripod_##tier##_cos##suffix(x);                                           \
  }

#endif  // TRIPOD_DEVICE_LIB_MATH_REAL_H_
