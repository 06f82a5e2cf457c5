// Comparisons, selections and shuffles.

#ifndef TRIPOD_DEVICE_LIB_OPENCL_RELATIONS_H_
#define TRIPOD_DEVICE_LIB_OPENCL_RELATIONS_H_

#include "device_lib/opencl/vectors.h"

namespace tripod::opencl {

// True is 1 for a scalar, and all ones in a vector.
#define TRIPOD_TEST(name, parameters, condition)                                                  \
  template <typename First, typename... Others>                                                   \
  auto name(First first, Others... others) {                                                      \
    constexpr int kTrue = kSizeOf<First> == 1 ? 1 : -1;                                           \
    return Map([]<typename T> parameters -> Signed<T> { return (condition) ? kTrue : 0; }, first, \
               others...);                                                                        \
  }

// clang-format off
TRIPOD_TEST(isequal, (T x, T y), x == y)
TRIPOD_TEST(isnotequal, (T x, T y), x != y)
TRIPOD_TEST(isgreater, (T x, T y), x > y)
TRIPOD_TEST(isgreaterequal, (T x, T y), x >= y)
TRIPOD_TEST(isless, (T x, T y), x < y)
TRIPOD_TEST(islessequal, (T x, T y), x <= y)
TRIPOD_TEST(islessgreater, (T x, T y), __builtin_islessgreater(x, y))
TRIPOD_TEST(isordered, (T x, T y), !__builtin_isunordered(x, y))
TRIPOD_TEST(isunordered, (T x, T y), __builtin_isunordered(x, y))
TRIPOD_TEST(isfinite, (T x), __builtin_isfinite(x))
TRIPOD_TEST(isinf, (T x), __builtin_isinf(x))
TRIPOD_TEST(isnan, (T x), __builtin_isnan(x))
TRIPOD_TEST(isnormal, (T x), __builtin_isnormal(x))
TRIPOD_TEST(signbit, (T x), __builtin_signbit(x))

TRIPOD_EACH(bitselect, (T x, T y, T mask),
  const Unsigned<T> bits = (BitsOf(x) & ~BitsOf(mask)) | (BitsOf(y) & BitsOf(mask));
  return __builtin_bit_cast(T, bits))
// clang-format on

template <typename T, typename Mask>
T select(T x, T y, Mask mask) {
  return Map(
      [](auto a, auto b, auto c) {
        return (kSizeOf<T> == 1 ? c != 0 : static_cast<Signed<decltype(c)>>(c) < 0) ? b : a;
      },
      x, y, mask);
}

template <typename T>
int any(T x) {
  int found = 0;
  for (int i = 0; i < kSizeOf<T>; ++i) found |= At(x, i) < 0;
  return found;
}

template <typename T>
int all(T x) {
  return !any(static_cast<T>(~x));
}

template <typename T, typename Mask>
auto shuffle2(T x, T y, Mask mask) {
  return Map(
      [=](auto index) {
        Element<T> picked = x[0];
#pragma unroll
        for (int i = 1; i < 2 * kSizeOf<T>; ++i)
          picked =
              index % (2 * kSizeOf<T>) == i ? (i < kSizeOf<T> ? x : y)[i % kSizeOf<T>] : picked;
        return picked;
      },
      mask);
}

template <typename T, typename Mask>
auto shuffle(T x, Mask mask) {
  return shuffle2(x, x, mask);
}

}  // namespace tripod::opencl

#endif  // TRIPOD_DEVICE_LIB_OPENCL_RELATIONS_H_
