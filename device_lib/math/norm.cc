// hypot, the norms and their reciprocals. The terms are scaled so that the largest is near 1, and
// their squares are summed in a pair, so nothing overflows on the way. Within 1 ULP.

#include "device_lib/math/roots.h"

namespace tripod::math {
namespace {

template <bool kReciprocal, typename T>
T Norm(int count, const T* terms) {
  // As integers, magnitudes keep their order, and NaN is the largest.
  uint32_t largest = 0;
#pragma unroll 4
  for (int i = 0; i < count; ++i) largest = AtLeast(HighWord(Abs(terms[i])), largest);
  const uint32_t clamped =
      AtMost(AtLeast(largest, HighWord(kSmallestNormal<T>)), HighWord(1 / kSmallestNormal<T>));
  const Int<T> exponent = static_cast<Int<T>>(clamped >> (kIsFloat<T> ? 23 : 20)) - kBias<T>;
  const T scale = TwoTo<T>(-exponent);

  Pair<T> sum = {0};
#pragma unroll 4
  for (int i = 0; i < count; ++i) {
    const Pair<T> square = Product(terms[i] * scale, terms[i] * scale);
    const Pair<T> head = Sum(sum.hi, square.hi);
    sum = i == 0 ? square : Pair<T>{head.hi, head.lo + (sum.lo + square.lo)};
  }
  if (!__builtin_constant_p(count)) sum = Normalize(sum);
  T result = kReciprocal ? RsqrtOf(sum).Rounded() * scale : SqrtPair(sum).hi * TwoTo<T>(exponent);

  // An infinite term wins even over NaN.
  if (Rarely(!IsWithin(sum.hi, kSmallestNormal<T>, kInfinity<T>))) {
    result = sum.hi;
#pragma unroll 4
    for (int i = 0; i < count; ++i) result = Abs(terms[i]) == kInfinity<T> ? kInfinity<T> : result;
    if (kReciprocal) result = 1 / result;
  }
  return result;
}

template <bool kReciprocal, typename T, typename... Rest>
T NormOf(T first, Rest... rest) {
  const T terms[] = {first, rest...};
  return Norm<kReciprocal>(1 + sizeof...(rest), terms);
}

}  // namespace

#define TRIPOD_EXPORT(T, r, suffix, reciprocal)                                                    \
  extern "C" T __tripod_##r##hypot##suffix(T a, T b) { return NormOf<reciprocal>(a, b); }          \
  extern "C" T __tripod_##r##norm3d##suffix(T a, T b, T c) { return NormOf<reciprocal>(a, b, c); } \
  extern "C" T __tripod_##r##norm4d##suffix(T a, T b, T c, T d) {                                  \
    return NormOf<reciprocal>(a, b, c, d);                                                         \
  }                                                                                                \
  extern "C" T __tripod_##r##norm##suffix(int count, const T* terms) {                             \
    return Norm<reciprocal>(count, terms);                                                         \
  }
TRIPOD_EXPORT(float, , f, false)
TRIPOD_EXPORT(double, , , false)
TRIPOD_EXPORT(float, r, f, true)
TRIPOD_EXPORT(double, r, , true)

}  // namespace tripod::math
