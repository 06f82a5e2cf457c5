// The bits of half and bfloat16, in plain C++. The host uses these conversions, and so do targets
// that have no instruction for them. All round to nearest, with ties to even.

#ifndef TRIPOD_HIP_DETAIL_NARROW_BITS_H_
#define TRIPOD_HIP_DETAIL_NARROW_BITS_H_

#include <hip/detail/attributes.h>

#define __TRIPOD_PORTABLE static __host__ __device__ __forceinline__

__TRIPOD_PORTABLE float __tripod_half_bits_to_float(unsigned short bits) {
  const unsigned magnitude = bits & 0x7fffU;
  const unsigned subnormal = __builtin_bit_cast(unsigned, (float)(int)magnitude / (1 << 24));
  const unsigned normal = (magnitude << 13) + ((magnitude < 0x7c00 ? 112U : 224U) << 23);
  return __builtin_bit_cast(float,
                            (bits & 0x8000U) << 16 | (magnitude < 0x400 ? subnormal : normal));
}

__TRIPOD_PORTABLE unsigned short __tripod_float_to_half_bits(float x) {
  const unsigned bits = __builtin_bit_cast(unsigned, x);
  const unsigned magnitude = bits & 0x7fffffff;
  // Floats from 1/2 to 1 are as far apart as subnormal halves.
  const unsigned subnormal = __builtin_bit_cast(unsigned, __builtin_fabsf(x) + 0.5F) - (126U << 23);
  const unsigned normal = (magnitude - (112U << 23) + 0xfff + (magnitude >> 13 & 1)) >> 13;
  const unsigned number = magnitude < 113U << 23 ? subnormal : normal < 0x7c00 ? normal : 0x7c00;
  return (unsigned short)((bits >> 16 & 0x8000) | (magnitude > 0x7f800000 ? 0x7fff : number));
}

__TRIPOD_PORTABLE float __tripod_bfloat_bits_to_float(unsigned short bits) {
  return __builtin_bit_cast(float, (unsigned)bits << 16);
}

__TRIPOD_PORTABLE unsigned short __tripod_float_to_bfloat_bits(float x) {
  const unsigned bits = __builtin_bit_cast(unsigned, x);
  const unsigned rounded = (bits + 0x7fff + (bits >> 16 & 1)) >> 16;
  return (unsigned short)((bits & 0x7fffffff) > 0x7f800000 ? 0x7fff : rounded);
}

// Of the two floats around `x`, the one with an odd last bit. Rounding that again, to a narrower
// type, gives what rounding `x` itself would.
__TRIPOD_PORTABLE float __tripod_double_to_odd(double x) {
  const float nearest = (float)x;
  const bool beyond = __builtin_fabs((double)nearest) > __builtin_fabs(x);
  const bool short_of = __builtin_fabs((double)nearest) < __builtin_fabs(x);
  return __builtin_bit_cast(
      float, (__builtin_bit_cast(unsigned, nearest) - beyond) | (beyond || short_of));
}

// The same for an integer.
template <typename __T>
__TRIPOD_PORTABLE float __tripod_integer_to_odd(__T x) {
  if (sizeof(__T) <= 4) return __tripod_double_to_odd((double)x);
  // Above 2^53, the 11 bits that a double may lack are folded into the next one.
  const unsigned long long bits = (unsigned long long)x;
  const __T folded = (__T)((bits | ((bits & 0x7ff) + 0x7ff)) & ~0x7ffULL);
  return __tripod_double_to_odd(
      (double)(__builtin_fabs((double)x) < (double)(1LL << 53) ? x : folded));
}

#endif  // TRIPOD_HIP_DETAIL_NARROW_BITS_H_
