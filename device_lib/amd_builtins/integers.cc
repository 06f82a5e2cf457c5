// The builtins on bytes, bit fields and packed integers.

#include "device_lib/amd_builtins/builtin.h"

extern "C" [[gnu::const]] unsigned __tripod_permute_bytes(unsigned x, unsigned y,
                                                          unsigned selector);
extern "C" [[gnu::const]] unsigned __tripod_dot_bytes(bool a_is_signed, unsigned a,
                                                      bool b_is_signed, unsigned b, unsigned sum);

namespace {

template <int kBits>
[[gnu::always_inline]] int Field(unsigned word, int index, bool is_signed) {
  const unsigned top = word << (32 - kBits * (index + 1));
  return is_signed ? static_cast<int>(top) >> (32 - kBits) : static_cast<int>(top >> (32 - kBits));
}

template <typename T>
[[gnu::always_inline]] T Clamp(T value, T least, T most) {
  return __builtin_elementwise_min(__builtin_elementwise_max(value, least), most);
}

template <int kBits, typename Sum>
[[gnu::always_inline]] Sum Dot(bool a_is_signed, unsigned a, bool b_is_signed, unsigned b, Sum c,
                               bool clamps) {
  if (kBits == 8 && !clamps) return __tripod_dot_bytes(a_is_signed, a, b_is_signed, b, c);
  constexpr long long kLeast = __is_signed(Sum) ? -0x80000000LL : 0;
  unsigned wrapped = c;
  long long exact = c;
#pragma unroll
  for (int i = 0; i < 32 / kBits; ++i) {
    const long long x = Field<kBits>(a, i, a_is_signed);
    const long long y = Field<kBits>(b, i, b_is_signed);
    wrapped += static_cast<unsigned>(x) * static_cast<unsigned>(y);
    exact += x * y;
  }
  return static_cast<Sum>(clamps ? Clamp(exact, kLeast, kLeast + 0xffffffff) : wrapped);
}

template <int kBits>
[[gnu::always_inline]] unsigned Differences(unsigned a, unsigned b, bool skips_zeros = false) {
  unsigned sum = 0;
#pragma unroll
  for (int i = 0; i < 32 / kBits; ++i) {
    const int reference = Field<kBits>(b, i, false);
    sum += skips_zeros && reference == 0 ? 0 : __builtin_abs(Field<kBits>(a, i, false) - reference);
  }
  return sum;
}

[[gnu::always_inline]] unsigned Word(Short2 pair) { return __builtin_bit_cast(unsigned, pair); }

}  // namespace

// A selector's byte names one of the eight, the sign of one of their four pairs, 0 or 0xff.
TRIPOD_AMDGCN(unsigned, perm)(unsigned high, unsigned low, unsigned selector) {
  const unsigned nibbles = (selector | selector >> 4) & 0x00ff00ff;
  if ((selector & 0xf8f8f8f8) == 0)
    return __tripod_permute_bytes(low, high, (nibbles | nibbles >> 8) & 0xffff);
  unsigned result = 0;
#pragma unroll
  for (int i = 0; i < 4; ++i) {
    const int choice = Field<8>(selector, i, false);
    const unsigned plain = ((choice & 4) != 0 ? high : low) >> (choice & 3) * 8;
    const unsigned sign = -(((choice & 2) != 0 ? high : low) >> ((choice & 1) * 16 + 15) & 1);
    const unsigned special = choice < 12 ? sign : -static_cast<unsigned>(choice != 12);
    result |= ((choice < 8 ? plain : special) & 0xff) << 8 * i;
  }
  return result;
}

TRIPOD_AMDGCN(unsigned, alignbyte)(unsigned high, unsigned low, unsigned bytes) {
  return (Wide{high} << 32 | low) >> (bytes & 3) * 8;
}

TRIPOD_AMDGCN(unsigned, ubfe_i32)(unsigned value, unsigned offset, unsigned width) {
  return value >> (offset & 31) & ~(~0U << (width & 31));
}

TRIPOD_AMDGCN(int, sbfe_i32)(int value, unsigned offset, unsigned width) {
  const unsigned spare = -width & 31;
  return spare == 0
             ? 0
             : static_cast<int>(static_cast<unsigned>(value >> (offset & 31)) << spare) >> spare;
}

// Each byte's mean, rounded up if the same byte of `rounding` is odd.
TRIPOD_AMDGCN(unsigned, lerp)(unsigned a, unsigned b, unsigned rounding) {
  return (a & b) + ((a ^ b) >> 1 & 0x7f7f7f7f) + ((a ^ b) & rounding & 0x01010101);
}

TRIPOD_AMDGCN(unsigned, sad_u8)(unsigned a, unsigned b, unsigned sum) {
  return sum + Differences<8>(a, b);
}
TRIPOD_AMDGCN(unsigned, sad_hi_u8)(unsigned a, unsigned b, unsigned sum) {
  return sum + (Differences<8>(a, b) << 16);
}
TRIPOD_AMDGCN(unsigned, sad_u16)(unsigned a, unsigned b, unsigned sum) {
  return sum + Differences<16>(a, b);
}
TRIPOD_AMDGCN(unsigned, msad_u8)(unsigned a, unsigned b, unsigned sum) {
  return sum + Differences<8>(a, b, /*skips_zeros=*/true);
}

TRIPOD_AMDGCN(int, sdot2)(Short2 a, Short2 b, int c, bool clamps) {
  return Dot<16>(true, Word(a), true, Word(b), c, clamps);
}
TRIPOD_AMDGCN(unsigned, udot2)(Short2 a, Short2 b, unsigned c, bool clamps) {
  return Dot<16>(false, Word(a), false, Word(b), c, clamps);
}
TRIPOD_AMDGCN(int, sdot4)(unsigned a, unsigned b, int c, bool clamps) {
  return Dot<8>(true, a, true, b, c, clamps);
}
TRIPOD_AMDGCN(unsigned, udot4)(unsigned a, unsigned b, unsigned c, bool clamps) {
  return Dot<8>(false, a, false, b, c, clamps);
}
TRIPOD_AMDGCN(int, sdot8)(unsigned a, unsigned b, int c, bool clamps) {
  return Dot<4>(true, a, true, b, c, clamps);
}
TRIPOD_AMDGCN(unsigned, udot8)(unsigned a, unsigned b, unsigned c, bool clamps) {
  return Dot<4>(false, a, false, b, c, clamps);
}
TRIPOD_AMDGCN(int, sudot4)(bool a_is_signed, unsigned a, bool b_is_signed, unsigned b, int c,
                           bool clamps) {
  return Dot<8>(a_is_signed, a, b_is_signed, b, c, clamps);
}
TRIPOD_AMDGCN(int, sudot8)(bool a_is_signed, unsigned a, bool b_is_signed, unsigned b, int c,
                           bool clamps) {
  return Dot<4>(a_is_signed, a, b_is_signed, b, c, clamps);
}

TRIPOD_AMDGCN(Short2, cvt_pk_i16)(int low, int high) {
  return {static_cast<short>(Clamp(low, -0x8000, 0x7fff)),
          static_cast<short>(Clamp(high, -0x8000, 0x7fff))};
}

TRIPOD_AMDGCN(Short2, cvt_pk_u16)(unsigned low, unsigned high) {
  return {static_cast<short>(Clamp(low, 0U, 0xffffU)),
          static_cast<short>(Clamp(high, 0U, 0xffffU))};
}
