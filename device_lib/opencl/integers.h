// The integer functions. math.h has min, max and clamp.

#ifndef TRIPOD_DEVICE_LIB_OPENCL_INTEGERS_H_
#define TRIPOD_DEVICE_LIB_OPENCL_INTEGERS_H_

#include "device_lib/opencl/vectors.h"

namespace tripod::opencl {

// Holds any product of two T, for up to 32 bits.
template <typename T>
using Wide = __type_pack_element<__is_signed(T), unsigned long, long>;

// clang-format off
TRIPOD_EACH_GIVING(Unsigned<T>, abs, (T x), return x < 0 ? -BitsOf(x) : BitsOf(x))
TRIPOD_EACH_GIVING(Unsigned<T>, abs_diff, (T x, T y),
  return x < y ? BitsOf(y) - BitsOf(x) : BitsOf(x) - BitsOf(y))
TRIPOD_EACH(add_sat, (T x, T y), return __builtin_elementwise_add_sat(x, y))
TRIPOD_EACH(sub_sat, (T x, T y), return __builtin_elementwise_sub_sat(x, y))
TRIPOD_EACH(hadd, (T x, T y), return (x & y) + ((x ^ y) >> 1))
TRIPOD_EACH(rhadd, (T x, T y), return (x | y) - ((x ^ y) >> 1))
TRIPOD_EACH(clz, (T x), return __builtin_clzg(BitsOf(x), kBits<T>))
TRIPOD_EACH(ctz, (T x), return __builtin_ctzg(BitsOf(x), kBits<T>))
TRIPOD_EACH(popcount, (T x), return __builtin_popcountg(BitsOf(x)))
TRIPOD_EACH(rotate, (T x, T by),
  return BitsOf(x) << (by & (kBits<T> - 1)) | BitsOf(x) >> (-BitsOf(by) & (kBits<T> - 1)))
TRIPOD_EACH_GIVING(auto, upsample, (T high, Unsigned<T> low),
  using Twice = __type_pack_element<sizeof(T) / 2, unsigned short, unsigned, unsigned long>;
  return static_cast<Twice>(Twice{BitsOf(high)} << kBits<T> | low))
TRIPOD_EACH(mul24, (T x, T y), return BitsOf(x) * BitsOf(y))
TRIPOD_EACH(mad24, (T x, T y, T z), return BitsOf(x) * BitsOf(y) + BitsOf(z))
TRIPOD_EACH(mul_hi, (T x, T y),
  if constexpr (sizeof(T) < 8) return Wide<T>(x) * y >> kBits<T>;
  else return __is_signed(T) ? __mul64hi(x, y) : __umul64hi(x, y))
TRIPOD_EACH(mad_hi, (T x, T y, T z), return BitsOf(mul_hi(x, y)) + BitsOf(z))
TRIPOD_EACH(mad_sat, (T x, T y, T z),
  const Unsigned<T> low = static_cast<unsigned long>(x) * y + z;
  const T high = BitsOf(mul_hi(x, y)) + (low < BitsOf(z)) - (z < 0);
  if (high == (static_cast<T>(low) < 0 ? T(-1) : T(0))) return low;
  return high < 0 ? kLeast<T> : kMost<T>)
// clang-format on

}  // namespace tripod::opencl

#endif  // TRIPOD_DEVICE_LIB_OPENCL_INTEGERS_H_
