// What floats of 8, 6 and 4 bits share: their codes, and the conversion functions that follow from
// those. Rounding is to nearest, with ties to even.

#ifndef TRIPOD_HIP_DETAIL_SMALL_FLOATS_H_
#define TRIPOD_HIP_DETAIL_SMALL_FLOATS_H_

#include <hip/hip_bf16.h>
#include <hip/hip_fp16.h>

struct __tripod_small_format {
  unsigned bits, fraction_bits, bias;
  unsigned largest;  // The code of the largest number. Any above it are infinity or NaN.
  bool fnuz;         // The only NaN is in the place of -0, and infinity converts to it.
};

// Ignores the bits above the format's.
__TRIPOD_PORTABLE float __tripod_decode(unsigned bits, __tripod_small_format format) {
  const unsigned sign = 1U << (format.bits - 1);
  const unsigned code = bits & (sign - 1);
  const float unit = __builtin_bit_cast(float, (128 - format.bias - format.fraction_bits) << 23);
  unsigned wide = code >> format.fraction_bits == 0
                      ? __builtin_bit_cast(unsigned, (float)(int)code* unit)
                      : (code << (23 - format.fraction_bits)) + ((127 - format.bias) << 23);
  if (code > format.largest) wide = code == 0x7c ? 0x7f800000 : 0x7fc00000;
  if (format.fnuz && (bits & (2 * sign - 1)) == sign) wide = 0x7fc00000;
  return __builtin_bit_cast(float, (bits & sign) << (32 - format.bits) | wide);
}

// NaN gives the last code of its sign, which is the largest number where there is no NaN.
__TRIPOD_PORTABLE unsigned char __tripod_encode(float x, bool saturate,
                                                __tripod_small_format format) {
  const unsigned sign = 1U << (format.bits - 1);
  const unsigned bits = __builtin_bit_cast(unsigned, x);
  const unsigned magnitude = bits & 0x7fffffff;
  const unsigned lost = 23 - format.fraction_bits;
  // The floats just above this one are as far apart as the format's subnormals.
  const unsigned coarse = (128 - format.bias + lost) << 23;
  const unsigned subnormal =
      __builtin_bit_cast(unsigned, __builtin_fabsf(x) + __builtin_bit_cast(float, coarse)) - coarse;
  const unsigned rounded = magnitude + (1U << (lost - 1)) - 1 + (magnitude >> lost & 1);
  unsigned code = magnitude < (128 - format.bias) << 23
                      ? subnormal
                      : (rounded - ((127 - format.bias) << 23)) >> lost;
  // What follows the largest number is infinity, or NaN where there is none.
  // Infinity itself saturates only where there is neither.
  const bool overflows = !saturate || (magnitude == 0x7f800000 && format.largest != sign - 1);
  if (code > format.largest) code = format.largest + overflows;
  if (magnitude > 0x7f800000) code = sign - 1;
  if (format.fnuz && magnitude >= 0x7f800000) return (unsigned char)sign;
  return (unsigned char)(format.fnuz && code == 0 ? 0 : (bits >> 31) * sign | code);
}

// Given __hip_cvt_float_to_`fp`, whose other parameters are a `First` and a `Second`, defines its
// kin. The high one of a pair is `step` bits above the low one.
#define __TRIPOD_SMALL_CONVERSIONS(fp, step, First, Second)                                      \
  __TRIPOD_NARROW_ONE(fp, First, Second, double, double, __tripod_to_odd)                        \
  __TRIPOD_NARROW_ONE(fp, First, Second, halfraw, __half_raw, __half2float)                      \
  __TRIPOD_NARROW_ONE(fp, First, Second, bfloat16raw, __hip_bfloat16_raw, __bfloat162float)      \
  __TRIPOD_NARROW_TWO(fp, step, First, Second, float, float2, x)                                 \
  __TRIPOD_NARROW_TWO(fp, step, First, Second, double, double2, x)                               \
  __TRIPOD_NARROW_TWO(fp, step, First, Second, halfraw, __half2_raw, __half2(x))                 \
  __TRIPOD_NARROW_TWO(fp, step, First, Second, bfloat16raw, __hip_bfloat162_raw,                 \
                      __hip_bfloat162(x))                                                        \
  __TRIPOD_PORTABLE __half_raw __hip_cvt_##fp##_to_halfraw(__hip_##fp##_storage_t x,             \
                                                           __hip_##fp##_interpretation_t kind) { \
    return __float2half(__tripod_decode(x, __tripod_format_of(kind)));                           \
  }                                                                                              \
  __TRIPOD_PORTABLE __half2_raw __hip_cvt_##fp##x2_to_halfraw2(                                  \
      __hip_##fp##x2_storage_t x, __hip_##fp##_interpretation_t kind) {                          \
    return __floats2half2_rn(__tripod_decode(x, __tripod_format_of(kind)),                       \
                             __tripod_decode(x >> step, __tripod_format_of(kind)));              \
  }
#define __TRIPOD_NARROW_ONE(fp, First, Second, name, Type, widen)                                  \
  __TRIPOD_PORTABLE __hip_##fp##_storage_t __hip_cvt_##name##_to_##fp(Type x, First a, Second b) { \
    return __hip_cvt_float_to_##fp(widen(x), a, b);                                                \
  }
#define __TRIPOD_NARROW_TWO(fp, step, First, Second, name, Type, pair)                        \
  __TRIPOD_PORTABLE __hip_##fp##x2_storage_t __hip_cvt_##name##2_to_##fp##x2(Type x, First a, \
                                                                             Second b) {      \
    return (__hip_##fp##x2_storage_t)(__hip_cvt_##name##_to_##fp(pair.x, a, b) |              \
                                      __hip_cvt_##name##_to_##fp(pair.y, a, b) << step);      \
  }

// The public name of a class template's instance, which programs may declare as a structure.
#define __TRIPOD_SMALL_TYPE(family, name, ...)                      \
  struct __hip_##family##_##name : __tripod_##family<__VA_ARGS__> { \
    using __tripod_##family<__VA_ARGS__>::__tripod_##family;        \
  };

#endif  // TRIPOD_HIP_DETAIL_SMALL_FLOATS_H_
