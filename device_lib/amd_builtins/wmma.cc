// The matrix cores of RDNA, for 32 lanes and results of 16 by 16. A lane holds the row of A and the
// column of B that its number names, modulo 16, and eight rows of that column of the result.
//
// On gfx11 both halves of a wave hold the same operands, and rows of the result take turns between
// them. On gfx12 each half holds half of k, and eight rows on end.

#include "device_lib/amd_builtins/matrix_cores.h"

namespace tripod {
namespace {

enum Family : unsigned char { kGfx11, kGfx12 };

using Float8 = Vector<float, 8>;
using Int2 = Vector<int, 2>;
using Int4 = Vector<int, 4>;
using Int8 = Vector<int, 8>;
using Half8 = Vector<Half, 8>;
using Half16 = Vector<Half, 16>;
using Short8 = Vector<short, 8>;
using Short16 = Vector<short, 16>;

// Kernels use these by the hundred, so they are called and not inlined.
template <Family kFamily, typename Format, typename Operand, typename Sum>
[[gnu::noinline]] Vector<Sum, 8> Multiply(Format format, Operand a, Operand b,
                                          Vector<Sum, 8> sums) {
  const int lane = __tripod_lane_id();
  const auto rows = Words<Operand>::Of(a);
  const auto columns = Words<Operand>::Of(b);
#pragma unroll 1
  for (int half = 0; half < (kFamily == kGfx11 ? 16 : 32); half += 16) {
    const auto column = kFamily == kGfx11 ? columns : columns.InLane(half + (lane % 16));
#pragma unroll
    for (int i = 0; i < 8; ++i) {
      const int holder =
          kFamily == kGfx11 ? (lane & 16) + (2 * i) + (lane / 16) : half + i + (lane / 16 * 8);
      sums[i] = AddProducts(format, rows.InLane(holder), column, Sum{sums[i]});
    }
  }
  return sums;
}

// On gfx11 a result of 16 bits takes one half of its register, and the other stays.
template <Family kFamily, typename Format, typename Operand>
[[gnu::always_inline]] Operand MultiplyNarrow(Operand a, Operand b, Operand c, bool is_high) {
  auto bits = __builtin_bit_cast(Vector<unsigned short, sizeof(Operand) / 2>, c);
  const auto place = [&](int i) { return kFamily == kGfx11 ? (2 * i) + int{is_high} : i; };
  Float8 sums;
#pragma unroll
  for (int i = 0; i < 8; ++i) sums[i] = Format::Widen(bits[place(i)]);
  sums = Multiply<kFamily>(Format(), a, b, sums);
#pragma unroll
  for (int i = 0; i < 8; ++i) bits[place(i)] = Format::Round(sums[i]);
  return __builtin_bit_cast(Operand, bits);
}

}  // namespace

#define TRIPOD_WMMA(name, family, Format, Operand)                     \
  TRIPOD_AMDGCN(Float8, wmma_##name)(Operand a, Operand b, Float8 c) { \
    return Multiply<family>(Format(), a, b, c);                        \
  }
#define TRIPOD_WMMA_NARROW(name, family, Format, Operand)                              \
  TRIPOD_AMDGCN(Operand, wmma_##name)(Operand a, Operand b, Operand c, bool is_high) { \
    return MultiplyNarrow<family, Format>(a, b, c, is_high);                           \
  }
#define TRIPOD_WMMA_INTEGER(name, family, bits, Operand)                                           \
  TRIPOD_AMDGCN(Int8, wmma_##name)(bool a_is_signed, Operand a, bool b_is_signed, Operand b,       \
                                   Int8 c, bool clamps) {                                          \
    using Unsigned8 = Vector<unsigned, 8>;                                                         \
    const Int8 sums = Multiply<family>(Integers<bits>{a_is_signed, b_is_signed}, a, b, Int8());    \
    return clamps ? __builtin_elementwise_add_sat(c, sums) : Int8(Unsigned8(c) + Unsigned8(sums)); \
  }

TRIPOD_WMMA(f32_16x16x16_f16_v8f32_v16f16, kGfx11, Halves, Half16)
TRIPOD_WMMA(f32_16x16x16_bf16_v8f32_v16i16, kGfx11, Bfloats, Short16)
TRIPOD_WMMA_NARROW(f16_16x16x16_f16_v16f16_v16f16, kGfx11, Halves, Half16)
TRIPOD_WMMA_NARROW(f16_16x16x16_f16_tied_v16f16_v16f16, kGfx11, Halves, Half16)
TRIPOD_WMMA_NARROW(bf16_16x16x16_bf16_v16i16_v16i16, kGfx11, Bfloats, Short16)
TRIPOD_WMMA_NARROW(bf16_16x16x16_bf16_tied_v16i16_v16i16, kGfx11, Bfloats, Short16)
TRIPOD_WMMA_INTEGER(i32_16x16x16_iu8_v8i32_v4i32, kGfx11, 8, Int4)
TRIPOD_WMMA_INTEGER(i32_16x16x16_iu4_v8i32_v2i32, kGfx11, 4, Int2)

TRIPOD_WMMA(f32_16x16x16_f16_v8f32_v8f16, kGfx12, Halves, Half8)
TRIPOD_WMMA(f32_16x16x16_bf16_v8f32_v8i16, kGfx12, Bfloats, Short8)
TRIPOD_WMMA_NARROW(f16_16x16x16_f16_v8f16_v8f16, kGfx12, Halves, Half8)
TRIPOD_WMMA_NARROW(bf16_16x16x16_bf16_v8i16_v8i16, kGfx12, Bfloats, Short8)
TRIPOD_WMMA_INTEGER(i32_16x16x16_iu8_v8i32_v2i32, kGfx12, 8, Int2)
TRIPOD_WMMA_INTEGER(i32_16x16x16_iu4_v8i32_i32, kGfx12, 4, int)
TRIPOD_WMMA_INTEGER(i32_16x16x32_iu4_v8i32_v2i32, kGfx12, 4, Int2)

}  // namespace tripod
