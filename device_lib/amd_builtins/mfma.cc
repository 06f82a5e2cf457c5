// The matrix cores of CDNA, for 64 lanes. An instruction multiplies some blocks, each with a square
// result. Lanes hold an operand by row or column first, then by block, and then by groups of k.

#include "device_lib/amd_builtins/matrix_cores.h"

namespace tripod {
namespace {

constexpr int kLanes = 64;

// The lane whose B stands for that of `lane`.
[[gnu::always_inline]] int Swizzled(int lane, int blgp) {
  if (blgp >= 4) return (lane & 15) + ((blgp - 4) * 16);
  if (blgp == 3) return (lane + 16) % kLanes;
  return blgp == 0 ? lane : (lane & 31) + ((blgp - 1) * 32);
}

// Kernels use these by the hundred, so they are called and not inlined. Of each 2^cbsz blocks, all
// take the A of the one that `abid` names.
template <int kOrder, typename Format, typename Operand, typename Sum, int kSums>
[[gnu::noinline]] Vector<Sum, kSums> Multiply(Operand a, Operand b, Vector<Sum, kSums> sums,
                                              int cbsz, int abid, int blgp) {
  constexpr int kBlocks = kSums * kLanes / (kOrder * kOrder);
  constexpr int kSumsOfBlock = kOrder == 4 ? kSums : kSums / kBlocks;
  const int lane = __tripod_lane_id();
#pragma unroll 1
  for (int group = 0; group < kLanes; group += kOrder * kBlocks) {
#pragma unroll
    for (int i = 0; i < kSums; ++i) {
      // A lane has runs of four rows of one column.
      const int block = kOrder == 4 ? lane / 4 : i / kSumsOfBlock;
      const int run =
          kOrder == 4 ? 0 : (i % kSumsOfBlock / 4 * (kLanes / kOrder)) + (lane / kOrder);
      const int block_of_a = (block >> cbsz << cbsz) + (abid & ((1 << cbsz) - 1));
      sums[i] = AddProducts(
          Format(),
          Words<Operand>::Of(a).InLane(group + (block_of_a * kOrder) + (run * 4) + (i % 4)),
          Words<Operand>::Of(b).InLane(Swizzled(group + (block * kOrder) + (lane % kOrder), blgp)),
          Sum{sums[i]});
    }
  }
  return sums;
}

// Rows of doubles take turns between the groups of 16 lanes. The bits of `negated` are for A, B and
// C.
[[gnu::noinline]] double MultiplyDoubles(double a, double b, double sum, int lane_of_row,
                                         int negated) {
  const auto read = [](double own, int lane) {
    return __builtin_bit_cast(double, Words<double>::Of(own).InLane(lane));
  };
  if (((negated ^ negated >> 1) & 1) != 0) a = -a;
  if ((negated & 4) != 0) sum = -sum;
  for (int group = 0; group < kLanes; group += 16)
    sum = __builtin_fma(read(a, group + lane_of_row), read(b, group + (__tripod_lane_id() % 16)),
                        sum);
  return sum;
}

using Half4 = Vector<Half, 4>;
using Half8 = Vector<Half, 8>;
using Short4 = Vector<short, 4>;
using Bfloat8 = Vector<__bf16, 8>;
using Float2 = Vector<float, 2>;
using Int4 = Vector<int, 4>;
using Double4 = Vector<double, 4>;

template <int kCount>
using FloatSums = Vector<float, kCount>;
template <int kCount>
using IntSums = Vector<int, kCount>;

}  // namespace

#define TRIPOD_MFMA(name, order, Format, Operand, Sums)                                          \
  TRIPOD_AMDGCN(Sums, mfma_##name)(Operand a, Operand b, Sums c, int cbsz, int abid, int blgp) { \
    return Multiply<order, Format>(a, b, c, cbsz, abid, blgp);                                   \
  }

TRIPOD_MFMA(f32_32x32x1f32, 32, Floats, float, FloatSums<32>)
TRIPOD_MFMA(f32_16x16x1f32, 16, Floats, float, FloatSums<16>)
TRIPOD_MFMA(f32_4x4x1f32, 4, Floats, float, FloatSums<4>)
TRIPOD_MFMA(f32_32x32x2f32, 32, Floats, float, FloatSums<16>)
TRIPOD_MFMA(f32_16x16x4f32, 16, Floats, float, FloatSums<4>)
TRIPOD_MFMA(f32_32x32x4_xf32, 32, ShortFloats, Float2, FloatSums<16>)
TRIPOD_MFMA(f32_16x16x8_xf32, 16, ShortFloats, Float2, FloatSums<4>)

TRIPOD_MFMA(f32_32x32x4f16, 32, Halves, Half4, FloatSums<32>)
TRIPOD_MFMA(f32_16x16x4f16, 16, Halves, Half4, FloatSums<16>)
TRIPOD_MFMA(f32_4x4x4f16, 4, Halves, Half4, FloatSums<4>)
TRIPOD_MFMA(f32_32x32x8f16, 32, Halves, Half4, FloatSums<16>)
TRIPOD_MFMA(f32_16x16x16f16, 16, Halves, Half4, FloatSums<4>)
TRIPOD_MFMA(f32_32x32x16_f16, 32, Halves, Half8, FloatSums<16>)
TRIPOD_MFMA(f32_16x16x32_f16, 16, Halves, Half8, FloatSums<4>)

TRIPOD_MFMA(f32_32x32x2bf16, 32, Bfloats, Short2, FloatSums<32>)
TRIPOD_MFMA(f32_16x16x2bf16, 16, Bfloats, Short2, FloatSums<16>)
TRIPOD_MFMA(f32_4x4x2bf16, 4, Bfloats, Short2, FloatSums<4>)
TRIPOD_MFMA(f32_32x32x4bf16, 32, Bfloats, Short2, FloatSums<16>)
TRIPOD_MFMA(f32_16x16x8bf16, 16, Bfloats, Short2, FloatSums<4>)
TRIPOD_MFMA(f32_32x32x4bf16_1k, 32, Bfloats, Short4, FloatSums<32>)
TRIPOD_MFMA(f32_16x16x4bf16_1k, 16, Bfloats, Short4, FloatSums<16>)
TRIPOD_MFMA(f32_4x4x4bf16_1k, 4, Bfloats, Short4, FloatSums<4>)
TRIPOD_MFMA(f32_32x32x8bf16_1k, 32, Bfloats, Short4, FloatSums<16>)
TRIPOD_MFMA(f32_16x16x16bf16_1k, 16, Bfloats, Short4, FloatSums<4>)
TRIPOD_MFMA(f32_32x32x16_bf16, 32, Bfloats, Bfloat8, FloatSums<16>)
TRIPOD_MFMA(f32_16x16x32_bf16, 16, Bfloats, Bfloat8, FloatSums<4>)

TRIPOD_MFMA(i32_32x32x4i8, 32, Integers<8>, int, IntSums<32>)
TRIPOD_MFMA(i32_16x16x4i8, 16, Integers<8>, int, IntSums<16>)
TRIPOD_MFMA(i32_4x4x4i8, 4, Integers<8>, int, IntSums<4>)
TRIPOD_MFMA(i32_32x32x8i8, 32, Integers<8>, int, IntSums<16>)
TRIPOD_MFMA(i32_16x16x16i8, 16, Integers<8>, int, IntSums<4>)
TRIPOD_MFMA(i32_32x32x16_i8, 32, Integers<8>, Wide, IntSums<16>)
TRIPOD_MFMA(i32_16x16x32_i8, 16, Integers<8>, Wide, IntSums<4>)
TRIPOD_MFMA(i32_32x32x32_i8, 32, Integers<8>, Int4, IntSums<16>)
TRIPOD_MFMA(i32_16x16x64_i8, 16, Integers<8>, Int4, IntSums<4>)

TRIPOD_AMDGCN(Double4, mfma_f64_16x16x4f64)(double a, double b, Double4 c, int, int, int negated) {
#pragma unroll
  for (int i = 0; i < 4; ++i)
    c[i] = MultiplyDoubles(a, b, c[i], (4 * i) + (__tripod_lane_id() / 16), negated);
  return c;
}

TRIPOD_AMDGCN(double, mfma_f64_4x4x4f64)(double a, double b, double c, int, int, int negated) {
  return MultiplyDoubles(a, b, c, (__tripod_lane_id() & 12) + (__tripod_lane_id() / 16), negated);
}

}  // namespace tripod
