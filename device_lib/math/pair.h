// Numbers held as an unevaluated sum of two, which gives up to twice the precision.

#ifndef TRIPOD_DEVICE_LIB_MATH_PAIR_H_
#define TRIPOD_DEVICE_LIB_MATH_PAIR_H_

#include "device_lib/math/native.h"
#include "device_lib/math/real.h"

namespace tripod::math {

// It is *normal* if `lo` is within a few units of the last place of `hi`. Kernels often leave a few
// hundredths of the value in `lo`, since that saves work and still gains four or five bits.
template <typename T>
struct Pair {
  T hi;
  T lo = 0;
};

template <typename T>
struct Triple {
  T hi;
  T mid;
  T lo;
};

// a + b, exactly, if a is zero or its exponent is at least that of b.
template <typename T>
Pair<T> QuickSum(Like<T> a, T b) {
  const T sum = a + b;
  return {sum, (a - sum) + b};
}

// a + b, exactly.
template <typename T>
Pair<T> Sum(Like<T> a, T b) {
  const T sum = a + b;
  const T of_b = sum - a;
  return {sum, (a - (sum - of_b)) + (b - of_b)};
}

// a b, exactly, unless it underflows.
template <typename T>
Pair<T> Product(T a, Like<T> b) {
  const T product = a * b;
  return {product, Fma(a, b, -product)};
}

// a b + c to twice the precision, if c is zero or within a factor of two of the result.
template <typename T>
Pair<T> Fused(Like<T> a, T b, Like<T> c) {
  const T sum = Fma(a, b, c);
  return {sum, Fma(a, b, c - sum)};
}

template <typename T>
Pair<T> Normalize(Pair<T> a) {
  return QuickSum(a.hi, a.lo);
}

template <typename T>
T Round(Pair<T> a) {
  return a.hi + a.lo;
}

// a b, rounded once. One of them is normal.
template <typename T>
T RoundProduct(Pair<T> a, Pair<T> b) {
  return Fma(a.hi, b.hi, Fma(a.lo, b.hi, a.hi * b.lo));
}

// a times a power of two or its negative.
template <typename T>
Pair<T> Times(Pair<T> a, Like<T> power) {
  return {a.hi * power, a.lo * power};
}

// a + b, where QuickSum could add their high parts. The result need not be normal.
template <typename T>
Pair<T> QuickAdd(Pair<T> a, Pair<T> b) {
  const Pair<T> sum = QuickSum(a.hi, b.hi);
  return {sum.hi, sum.lo + (a.lo + b.lo)};
}

template <typename T>
Pair<T> operator-(Pair<T> a) {
  return {-a.hi, -a.lo};
}

// The error is relative to the larger operand, and the result is normal.
template <typename T>
Pair<T> operator+(Pair<T> a, Pair<T> b) {
  const Pair<T> sum = Sum(a.hi, b.hi);
  return QuickSum(sum.hi, sum.lo + (a.lo + b.lo));
}

template <typename T>
Pair<T> operator-(Pair<T> a, Pair<T> b) {
  return a + -b;
}

// One of them is normal.
template <typename T>
Pair<T> operator*(Pair<T> a, Pair<T> b) {
  const Pair<T> product = Product(a.hi, b.hi);
  return {product.hi, Fma(a.lo, b.hi, Fma(a.hi, b.lo, product.lo))};
}

template <typename T>
Pair<T> operator*(Pair<T> a, T b) {
  const Pair<T> product = Product(a.hi, b);
  return {product.hi, Fma(a.lo, b, product.lo)};
}

// 1 / x within 5.1%, which is enough for a correction. Both are normal numbers.
template <typename T>
T RoughReciprocal(T x) {
  return FromBits<T>(Bits(T(1.899)) + Bits(T(0.5)) - Bits(x));
}

// The same, correctly rounded.
template <typename T>
T NearReciprocal(T x) {
  if constexpr (kIsFloat<T>) return __tripod_native_rounded_reciprocalf(x);
  return 1 / x;
}

// b is a normal pair, and its reciprocal is a normal number.
template <typename T>
Pair<T> operator/(Pair<T> a, Pair<T> b) {
  const T reciprocal = NearReciprocal(b.hi);
  const T quotient = a.hi * reciprocal;
  return {quotient, Fma(-quotient, b.lo, Fma(-quotient, b.hi, a.hi) + a.lo) * reciprocal};
}

// The same, rounded once.
template <typename T>
T RoundQuotient(Pair<T> a, Pair<T> b) {
  const T reciprocal = NearReciprocal(b.hi);
  const T quotient = a.hi * reciprocal;
  return Fma(Fma(-quotient, b.lo, Fma(-quotient, b.hi, a.hi) + a.lo), reciprocal, quotient);
}

template <typename T>
Pair<T> Reciprocal(Pair<T> a) {
  const T reciprocal = NearReciprocal(a.hi);
  return {reciprocal, Fma(-reciprocal, a.lo, Fma(-reciprocal, a.hi, T(1))) * reciprocal};
}

}  // namespace tripod::math

#endif  // TRIPOD_DEVICE_LIB_MATH_PAIR_H_
