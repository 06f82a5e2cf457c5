// The kernels. This file is compiled for five processors, so it stays clear of the test library.

#include "conformance/matrix_cores/instructions.h"

#include <hip/hip_runtime.h>

#include <string_view>

namespace tripod::conformance {
namespace {

template <typename T, int kCount>
using Vector = T __attribute__((ext_vector_type(kCount)));

template <int kCount>
using F = Vector<float, kCount>;
template <int kCount>
using H = Vector<_Float16, kCount>;
template <int kCount>
using S = Vector<short, kCount>;
template <int kCount>
using I = Vector<int, kCount>;
using Bfloat8 = Vector<__bf16, 8>;
using Double4 = Vector<double, 4>;

#ifdef __HIP_DEVICE_COMPILE__
constexpr std::string_view kProcessor = __amdgcn_processor__;
#else
constexpr std::string_view kProcessor = "none";
#endif

constexpr char kAllCdna[] = "gfx90a gfx942 gfx950";
constexpr char kCdna2[] = "gfx90a";
constexpr char kSinceCdna3[] = "gfx942 gfx950";
constexpr char kCdna3[] = "gfx942";
constexpr char kCdna4[] = "gfx950";
constexpr char kRdna3[] = "gfx1100";
constexpr char kRdna4[] = "gfx1200";

template <const char* kProcessors, typename Operand, typename Sums, typename Function>
__global__ void Apply(const Operand* a, const Operand* b, Sums* c) {
  if constexpr (std::string_view(kProcessors).find(kProcessor) != std::string_view::npos)
    c[threadIdx.x] = Function()(a[threadIdx.x], b[threadIdx.x], c[threadIdx.x]);
}

template <const char* kProcessors, typename Operand, typename Sums, typename Function>
const void* KernelOf(Function /*function*/) {
  return reinterpret_cast<const void*>(Apply<kProcessors, Operand, Sums, Function>);
}

}  // namespace

#define KERNEL(processors, Operand, Sums, call) \
  KernelOf<processors, Operand, Sums>(          \
      [] __device__(Operand a, Operand b, Sums c) { return __builtin_amdgcn_##call; })
#define MFMA_WITH(cbsz, abid, blgp, name, processors, order, depth, blocks, input, output,       \
                  Operand, Sums)                                                                 \
  {#name, processors, Family::kCdna,                                                             \
   order, depth,      blocks,                                                                    \
   input, output,     KERNEL(processors, Operand, Sums, mfma_##name(a, b, c, cbsz, abid, blgp)), \
   cbsz,  abid,       blgp}
#define MFMA(...) MFMA_WITH(0, 0, 0, __VA_ARGS__)
#define WMMA(version, depth, input, output, Operand, Sums, call, ...)                            \
  {#call,      kRdna##version, version == 3 ? Family::kGfx11 : Family::kGfx12,     16, depth, 1, \
   input,      output,         KERNEL(kRdna##version, Operand, Sums, wmma_##call), 0,  0,     0, \
   __VA_ARGS__}

std::vector<Instruction> Instructions() {
  using enum Format;
  // clang-format off
  return {
      MFMA(f32_32x32x1f32, kAllCdna, 32, 1, 2, kFloat, kFloat, float, F<32>),
      MFMA(f32_16x16x1f32, kAllCdna, 16, 1, 4, kFloat, kFloat, float, F<16>),
      MFMA(f32_4x4x1f32, kAllCdna, 4, 1, 16, kFloat, kFloat, float, F<4>),
      MFMA(f32_32x32x2f32, kAllCdna, 32, 2, 1, kFloat, kFloat, float, F<16>),
      MFMA(f32_16x16x4f32, kAllCdna, 16, 4, 1, kFloat, kFloat, float, F<4>),
      MFMA(f32_32x32x4_xf32, kCdna3, 32, 4, 1, kFloat, kFloat, F<2>, F<16>),
      MFMA(f32_16x16x8_xf32, kCdna3, 16, 8, 1, kFloat, kFloat, F<2>, F<4>),
      MFMA(f64_16x16x4f64, kAllCdna, 16, 4, 1, kDouble, kDouble, double, Double4),
      MFMA(f64_4x4x4f64, kAllCdna, 4, 4, 4, kDouble, kDouble, double, double),
      MFMA(f32_32x32x4f16, kAllCdna, 32, 4, 2, kHalf, kFloat, H<4>, F<32>),
      MFMA(f32_16x16x4f16, kAllCdna, 16, 4, 4, kHalf, kFloat, H<4>, F<16>),
      MFMA(f32_4x4x4f16, kAllCdna, 4, 4, 16, kHalf, kFloat, H<4>, F<4>),
      MFMA(f32_32x32x8f16, kAllCdna, 32, 8, 1, kHalf, kFloat, H<4>, F<16>),
      MFMA(f32_16x16x16f16, kAllCdna, 16, 16, 1, kHalf, kFloat, H<4>, F<4>),
      MFMA(f32_32x32x16_f16, kCdna4, 32, 16, 1, kHalf, kFloat, H<8>, F<16>),
      MFMA(f32_16x16x32_f16, kCdna4, 16, 32, 1, kHalf, kFloat, H<8>, F<4>),
      MFMA(f32_32x32x2bf16, kCdna2, 32, 2, 2, kBfloat, kFloat, S<2>, F<32>),
      MFMA(f32_16x16x2bf16, kCdna2, 16, 2, 4, kBfloat, kFloat, S<2>, F<16>),
      MFMA(f32_4x4x2bf16, kCdna2, 4, 2, 16, kBfloat, kFloat, S<2>, F<4>),
      MFMA(f32_32x32x4bf16, kCdna2, 32, 4, 1, kBfloat, kFloat, S<2>, F<16>),
      MFMA(f32_16x16x8bf16, kCdna2, 16, 8, 1, kBfloat, kFloat, S<2>, F<4>),
      MFMA(f32_32x32x4bf16_1k, kAllCdna, 32, 4, 2, kBfloat, kFloat, S<4>, F<32>),
      MFMA(f32_16x16x4bf16_1k, kAllCdna, 16, 4, 4, kBfloat, kFloat, S<4>, F<16>),
      MFMA(f32_4x4x4bf16_1k, kAllCdna, 4, 4, 16, kBfloat, kFloat, S<4>, F<4>),
      MFMA(f32_32x32x8bf16_1k, kAllCdna, 32, 8, 1, kBfloat, kFloat, S<4>, F<16>),
      MFMA(f32_16x16x16bf16_1k, kAllCdna, 16, 16, 1, kBfloat, kFloat, S<4>, F<4>),
      MFMA(f32_32x32x16_bf16, kCdna4, 32, 16, 1, kBfloat, kFloat, Bfloat8, F<16>),
      MFMA(f32_16x16x32_bf16, kCdna4, 16, 32, 1, kBfloat, kFloat, Bfloat8, F<4>),
      MFMA(i32_32x32x4i8, kAllCdna, 32, 4, 2, kInt8, kInt32, int, I<32>),
      MFMA(i32_16x16x4i8, kAllCdna, 16, 4, 4, kInt8, kInt32, int, I<16>),
      MFMA(i32_4x4x4i8, kAllCdna, 4, 4, 16, kInt8, kInt32, int, I<4>),
      MFMA(i32_32x32x8i8, kCdna2, 32, 8, 1, kInt8, kInt32, int, I<16>),
      MFMA(i32_16x16x16i8, kCdna2, 16, 16, 1, kInt8, kInt32, int, I<4>),
      MFMA(i32_32x32x16_i8, kSinceCdna3, 32, 16, 1, kInt8, kInt32, long, I<16>),
      MFMA(i32_16x16x32_i8, kSinceCdna3, 16, 32, 1, kInt8, kInt32, long, I<4>),
      MFMA(i32_32x32x32_i8, kCdna4, 32, 32, 1, kInt8, kInt32, I<4>, I<16>),
      MFMA(i32_16x16x64_i8, kCdna4, 16, 64, 1, kInt8, kInt32, I<4>, I<4>),

      MFMA_WITH(1, 1, 1, f32_32x32x1f32, kCdna3, 32, 1, 2, kFloat, kFloat, float, F<32>),
      MFMA_WITH(1, 0, 2, f32_16x16x1f32, kCdna3, 16, 1, 4, kFloat, kFloat, float, F<16>),
      MFMA_WITH(3, 5, 3, f32_4x4x1f32, kCdna3, 4, 1, 16, kFloat, kFloat, float, F<4>),
      MFMA_WITH(2, 3, 6, f32_16x16x4f16, kCdna3, 16, 4, 4, kHalf, kFloat, H<4>, F<16>),

      WMMA(3, 16, kHalf, kFloat, H<16>, F<8>, f32_16x16x16_f16_w32(a, b, c), false),
      WMMA(3, 16, kBfloat, kFloat, S<16>, F<8>, f32_16x16x16_bf16_w32(a, b, c), false),
      WMMA(3, 16, kHalf, kHalf, H<16>, H<16>, f16_16x16x16_f16_w32(a, b, c, false), false),
      WMMA(3, 16, kHalf, kHalf, H<16>, H<16>, f16_16x16x16_f16_tied_w32(a, b, c, true), true),
      WMMA(3, 16, kBfloat, kBfloat, S<16>, S<16>, bf16_16x16x16_bf16_w32(a, b, c, true), true),
      WMMA(3, 16, kBfloat, kBfloat, S<16>, S<16>, bf16_16x16x16_bf16_tied_w32(a, b, c, false), false),
      WMMA(3, 16, kInt8, kInt32, I<4>, I<8>, i32_16x16x16_iu8_w32(true, a, true, b, c, true), false),
      WMMA(3, 16, kInt8, kInt32, I<4>, I<8>, i32_16x16x16_iu8_w32(false, a, true, b, c, false), false, true),
      WMMA(3, 16, kInt4, kInt32, I<2>, I<8>, i32_16x16x16_iu4_w32(true, a, true, b, c, false), false),
      WMMA(4, 16, kHalf, kFloat, H<8>, F<8>, f32_16x16x16_f16_w32_gfx12(a, b, c), false),
      WMMA(4, 16, kBfloat, kFloat, S<8>, F<8>, f32_16x16x16_bf16_w32_gfx12(a, b, c), false),
      WMMA(4, 16, kHalf, kHalf, H<8>, H<8>, f16_16x16x16_f16_w32_gfx12(a, b, c), false),
      WMMA(4, 16, kBfloat, kBfloat, S<8>, S<8>, bf16_16x16x16_bf16_w32_gfx12(a, b, c), false),
      WMMA(4, 16, kInt8, kInt32, I<2>, I<8>, i32_16x16x16_iu8_w32_gfx12(true, a, true, b, c, false), false),
      WMMA(4, 16, kInt4, kInt32, int, I<8>, i32_16x16x16_iu4_w32_gfx12(false, a, true, b, c, true), false, true),
      WMMA(4, 32, kInt4, kInt32, I<2>, I<8>, i32_16x16x32_iu4_w32_gfx12(true, a, true, b, c, false), false)};
  // clang-format on
}

}  // namespace tripod::conformance
