// What the builtins of the matrix cores share. A lane holds part of a row of A and part of a column
// of B, and fetches the other parts of each of its sums from the lanes that hold them.
//
// A sum starts from C and takes its terms in the order of the lanes and of their registers, each
// with one rounding to float. AMD does not say how its hardware rounds, so the last bits may
// differ.

#ifndef TRIPOD_DEVICE_LIB_AMD_BUILTINS_MATRIX_CORES_H_
#define TRIPOD_DEVICE_LIB_AMD_BUILTINS_MATRIX_CORES_H_

#include "device_lib/amd_builtins/builtin.h"

extern "C" {
[[gnu::const]] int __tripod_lane_id();
unsigned __tripod_shuffle(unsigned value, unsigned source_lane);
}

namespace tripod {

template <typename T, int kCount>
using Vector = T __attribute__((ext_vector_type(kCount)));

// The registers of one operand in a lane.
template <typename Operand>
struct Words {
  static constexpr int kCount = sizeof(Operand) / sizeof(unsigned);

  [[gnu::always_inline]] static Words Of(Operand operand) {
    return __builtin_bit_cast(Words, operand);
  }
  [[gnu::always_inline]] Words InLane(int lane) const {
    Words theirs;
#pragma unroll
    for (int i = 0; i < kCount; ++i) theirs.each[i] = __tripod_shuffle(each[i], lane);
    return theirs;
  }

  unsigned each[kCount];
};

// A format of elements adds the products within one register of each operand to a sum.
struct Floats {
  [[gnu::always_inline]] float operator()(unsigned a, unsigned b, float sum) const {
    return __builtin_fmaf(__builtin_bit_cast(float, a), __builtin_bit_cast(float, b), sum);
  }
};

// Floats that keep 10 bits of their fraction.
struct ShortFloats {
  [[gnu::always_inline]] float operator()(unsigned a, unsigned b, float sum) const {
    constexpr unsigned kKept = ~0U << 13;
    return Floats()(a & kKept, b & kKept, sum);
  }
};

struct Halves {
  [[gnu::always_inline]] static float Widen(unsigned bits) {
    return __builtin_bit_cast(Half, static_cast<unsigned short>(bits));
  }
  [[gnu::always_inline]] static unsigned Round(float value) {
    return __builtin_bit_cast(unsigned short, static_cast<Half>(value));
  }
  [[gnu::always_inline]] float operator()(unsigned a, unsigned b, float sum) const {
    return __builtin_fmaf(Widen(a >> 16), Widen(b >> 16), __builtin_fmaf(Widen(a), Widen(b), sum));
  }
};

struct Bfloats {
  [[gnu::always_inline]] static float Widen(unsigned bits) {
    return __builtin_bit_cast(float, bits << 16);
  }
  [[gnu::always_inline]] static unsigned Round(float value) {
    return __builtin_bit_cast(unsigned short, static_cast<__bf16>(value));
  }
  [[gnu::always_inline]] float operator()(unsigned a, unsigned b, float sum) const {
    return __builtin_fmaf(Widen(a >> 16), Widen(b >> 16), __builtin_fmaf(Widen(a), Widen(b), sum));
  }
};

template <int kBits>
struct Integers {
  [[gnu::always_inline]] static int Field(unsigned word, int first, bool is_signed) {
    const int sign = is_signed ? 1 << (kBits - 1) : 0;
    return (static_cast<int>(word >> first & ((1 << kBits) - 1)) ^ sign) - sign;
  }
  [[gnu::always_inline]] int operator()(unsigned a, unsigned b, int sum) const {
    auto wrapping = static_cast<unsigned>(sum);
#pragma unroll
    for (int first = 0; first < 32; first += kBits)
      wrapping += Field(a, first, a_is_signed) * Field(b, first, b_is_signed);
    return static_cast<int>(wrapping);
  }

  bool a_is_signed = true;
  bool b_is_signed = true;
};

template <typename Format, typename Operand, typename Sum>
[[gnu::always_inline]] Sum AddProducts(Format format, const Words<Operand>& a,
                                       const Words<Operand>& b, Sum sum) {
#pragma unroll
  for (int i = 0; i < Words<Operand>::kCount; ++i) sum = format(a.each[i], b.each[i], sum);
  return sum;
}

}  // namespace tripod

#endif  // TRIPOD_DEVICE_LIB_AMD_BUILTINS_MATRIX_CORES_H_
