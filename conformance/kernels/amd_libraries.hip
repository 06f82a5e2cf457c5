// The functions of AMD's device libraries are HIP's own under other names.

#include <hip/hip_fp16.h>

#include <algorithm>
#include <bit>
#include <numeric>

#include "conformance/warp_model.h"

// As programs declare them.
extern "C" __device__ double __ocml_sin_f64(double);  // NOLINT(readability-redundant-declaration)

namespace tripod::conformance {
namespace {

// Counts the comparisons, and keeps the number of the last that failed.
struct Tally {
  template <typename A, typename B>
  __device__ void Same(A a, B b) {
    ++count;
    if (BitsOf(a) != BitsOf(static_cast<A>(b))) failed = count;
  }
  int count = 0;
  int failed = 0;
};

// NOLINTBEGIN(bugprone-macro-parentheses,google-readability-casting)
// clang-format off
#define TRIPOD_AS(name, own, ...) t.Same(TRIPOD_OCML(name)(__VA_ARGS__), TRIPOD_OWN(own)(__VA_ARGS__));
#define TRIPOD_ONE(name) TRIPOD_AS(name, name, x)
#define TRIPOD_TWO(name) TRIPOD_AS(name, name, x, y)
#define TRIPOD_ROUNDED(name, mode) \
  t.Same(TRIPOD_OCML(add_##name)(x, y), TRIPOD_INTRINSIC(add_##mode)(x, y)); \
  t.Same(TRIPOD_OCML(sub_##name)(x, y), TRIPOD_INTRINSIC(sub_##mode)(x, y)); \
  t.Same(TRIPOD_OCML(mul_##name)(x, y), TRIPOD_INTRINSIC(mul_##mode)(x, y)); \
  t.Same(TRIPOD_OCML(div_##name)(x, y), TRIPOD_INTRINSIC(div_##mode)(x, y)); \
  t.Same(TRIPOD_OCML(sqrt_##name)(x), TRIPOD_INTRINSIC(sqrt_##mode)(x)); \
  t.Same(TRIPOD_OCML(fma_##name)(x, y, x), TRIPOD_FMA(mode)(x, y, x));
#define TRIPOD_WITH_PART(name, Part, ...) { \
  Part ours = 0; \
  Part theirs = 0; \
  t.Same(TRIPOD_OCML(name)(__VA_ARGS__, (__attribute__((opencl_private)) Part*)&theirs), TRIPOD_OWN(name)(__VA_ARGS__, &ours)); \
  t.Same(theirs, ours); }
#define TRIPOD_PAIR(T, name, sine, cosine) { \
  T theirs = 0; \
  t.Same(TRIPOD_OCML(name)(x, (__attribute__((opencl_private)) T*)&theirs), TRIPOD_OWN(sine)(x)); \
  t.Same(theirs, TRIPOD_OWN(cosine)(x)); }
#define TRIPOD_ALL(T) \
  TRIPOD_ONE(acos) TRIPOD_ONE(acosh) TRIPOD_ONE(asin) TRIPOD_ONE(asinh) TRIPOD_ONE(atan) \
  TRIPOD_ONE(atanh) TRIPOD_ONE(cbrt) TRIPOD_ONE(ceil) TRIPOD_ONE(cos) TRIPOD_ONE(cosh) \
  TRIPOD_ONE(cospi) TRIPOD_ONE(erf) TRIPOD_ONE(erfc) TRIPOD_ONE(erfcinv) TRIPOD_ONE(erfcx) \
  TRIPOD_ONE(erfinv) TRIPOD_ONE(exp) TRIPOD_ONE(exp10) TRIPOD_ONE(exp2) TRIPOD_ONE(expm1) \
  TRIPOD_ONE(fabs) TRIPOD_ONE(floor) TRIPOD_ONE(j0) TRIPOD_ONE(j1) TRIPOD_ONE(lgamma) \
  TRIPOD_ONE(log) TRIPOD_ONE(log10) TRIPOD_ONE(log1p) TRIPOD_ONE(log2) TRIPOD_ONE(logb) \
  TRIPOD_ONE(nearbyint) TRIPOD_ONE(rcbrt) TRIPOD_ONE(rint) TRIPOD_ONE(round) TRIPOD_ONE(rsqrt) \
  TRIPOD_ONE(sin) TRIPOD_ONE(sinh) TRIPOD_ONE(sinpi) TRIPOD_ONE(sqrt) TRIPOD_ONE(tan) \
  TRIPOD_ONE(tanh) TRIPOD_ONE(tgamma) TRIPOD_ONE(trunc) TRIPOD_ONE(y0) TRIPOD_ONE(y1) TRIPOD_ONE(ilogb) \
  TRIPOD_TWO(atan2) TRIPOD_TWO(copysign) TRIPOD_TWO(fdim) TRIPOD_TWO(fmax) TRIPOD_TWO(fmin) \
  TRIPOD_TWO(fmod) TRIPOD_TWO(hypot) TRIPOD_TWO(nextafter) TRIPOD_TWO(pow) TRIPOD_TWO(remainder) \
  TRIPOD_TWO(rhypot) TRIPOD_AS(i0, cyl_bessel_i0, x) TRIPOD_AS(i1, cyl_bessel_i1, x) \
  TRIPOD_AS(ncdf, normcdf, x) TRIPOD_AS(ncdfinv, normcdfinv, x) TRIPOD_AS(ldexp, ldexp, x, 3) \
  TRIPOD_AS(scalbn, scalbn, x, 3) TRIPOD_AS(scalb, scalbn, x, 3) TRIPOD_AS(pown, powi, x, 3) \
  TRIPOD_AS(fma, fma, x, y, x) TRIPOD_AS(len3, norm3d, x, y, 1) TRIPOD_AS(rlen3, rnorm3d, x, y, 1) \
  TRIPOD_AS(len4, norm4d, x, y, 1, 2) TRIPOD_AS(rlen4, rnorm4d, x, y, 1, 2) \
  TRIPOD_AS(isfinite, __finite, 1 / x) TRIPOD_AS(isinf, __isinf, 1 / x) TRIPOD_AS(isnan, __isnan, x / (x + x)) \
  TRIPOD_AS(signbit, __signbit, x) \
  TRIPOD_ROUNDED(rte, rn) TRIPOD_ROUNDED(rtn, rd) TRIPOD_ROUNDED(rtp, ru) TRIPOD_ROUNDED(rtz, rz) \
  TRIPOD_WITH_PART(frexp, int, x) TRIPOD_WITH_PART(modf, T, x) TRIPOD_WITH_PART(remquo, int, x, y) \
  TRIPOD_PAIR(T, sincos, sin, cos) TRIPOD_PAIR(T, sincospi, sinpi, cospi)

#define TRIPOD_OCML(name) __ocml_##name##_f32
#define TRIPOD_OWN(name) name##f
#define TRIPOD_INTRINSIC(name) __f##name
#define TRIPOD_FMA(mode) __fmaf_##mode
#define TRIPOD_NATIVE(name) TRIPOD_AS(native_##name, __##name, x)
__device__ void Compare(Tally& t, float x, float y) {
  TRIPOD_ALL(float)
  TRIPOD_NATIVE(cos) TRIPOD_NATIVE(exp) TRIPOD_NATIVE(exp10) TRIPOD_NATIVE(log) TRIPOD_NATIVE(log10)
  TRIPOD_NATIVE(log2) TRIPOD_NATIVE(sin) TRIPOD_AS(native_sqrt, sqrt, x)
}
#undef TRIPOD_OCML
#undef TRIPOD_OWN
#undef TRIPOD_INTRINSIC
#undef TRIPOD_FMA

#define TRIPOD_OCML(name) __ocml_##name##_f64
#define TRIPOD_OWN(name) name
#define TRIPOD_INTRINSIC(name) __d##name
#define TRIPOD_FMA(mode) __fma_##mode
__device__ void Compare(Tally& t, double x, double y) { TRIPOD_ALL(double) }

// The pair's function sees x in its high half.
#define TRIPOD_HALF(name, own) \
  t.Same(__ocml_##name##_f16(x), own(x)); \
  t.Same(__ocml_##name##_2f16(yx).y, own(x));
#define TRIPOD_ROUNDS(name) TRIPOD_HALF(name, name##f)
#define TRIPOD_CONVERT(name, mode) \
  t.Same(__ocml_cvt##name##_f16_f32(x / 7.0F), __half2float(__float2half_##mode(x / 7.0F))); \
  t.Same(__ocml_cvt##name##_f32_f64(x / 7.0), __double2float_##mode(x / 7.0)); \
  t.Same(__ocml_cvt##name##_f32_s32(n), __int2float_##mode(n)); \
  t.Same(__ocml_cvt##name##_f32_u32(n), __uint2float_##mode(n)); \
  t.Same(__ocml_cvt##name##_f32_s64(n), __ll2float_##mode(n)); \
  t.Same(__ocml_cvt##name##_f32_u64(n), __ull2float_##mode(n)); \
  t.Same(__ocml_cvt##name##_f64_s64(n), __ll2double_##mode(n)); \
  t.Same(__ocml_cvt##name##_f64_u64(n), __ull2double_##mode(n));
__device__ void Compare(Tally& t, _Float16 x, _Float16 y) {
  const __2f16 yx = {y, x};
  const uint64_t n = Hash(BitsOf(y));
  TRIPOD_ROUNDS(ceil) TRIPOD_ROUNDS(cos) TRIPOD_ROUNDS(exp) TRIPOD_ROUNDS(exp10) TRIPOD_ROUNDS(exp2)
  TRIPOD_ROUNDS(fabs) TRIPOD_ROUNDS(floor) TRIPOD_ROUNDS(rint) TRIPOD_ROUNDS(sin) TRIPOD_ROUNDS(trunc)
  TRIPOD_CONVERT(rtn, rd) TRIPOD_CONVERT(rtp, ru) TRIPOD_CONVERT(rtz, rz)
  t.Same(__ocml_fmax_f16(x, y), x < y ? y : x);
  t.Same(__ocml_fmin_f16(x, y), x < y ? x : y);
  t.Same(__ocml_fma_f16(x, y, x), static_cast<double>(x) * y + x);
  t.Same(__ocml_fma_2f16(yx, yx.yx, yx).y, static_cast<double>(x) * y + x);
  t.Same(__ocml_pown_f16(x, 2), x * x);
  t.Same(__ocml_pown_2f16(yx, __2i16{1, 2}).y, x * x);
  t.Same(__ocml_isinf_f16(1 / x) + __ocml_isinf_2f16(1 / yx).y, x == 0 ? 2 : 0);
  t.Same(__ocml_isnan_f16(0 / x) + __ocml_isnan_2f16(0 / yx).y, x == 0 ? 2 : 0);
  if (x < 0) return;
  TRIPOD_ROUNDS(log) TRIPOD_ROUNDS(log10) TRIPOD_ROUNDS(log2) TRIPOD_ROUNDS(rsqrt) TRIPOD_ROUNDS(sqrt)
}
// clang-format on
// NOLINTEND(bugprone-macro-parentheses,google-readability-casting)

template <typename T>
void ExpectSameFunctions(int least) {
  for (const Tally& tally : OnDevice<Tally>(1, 32, [] __device__(unsigned i) {
         Tally own;
         Compare(own, (static_cast<T>(i) - 8) / 7, (static_cast<T>(i) + 1) / 3);
         return own;
       })) {
    EXPECT_GT(tally.count, least);
    EXPECT_EQ(tally.failed, 0);
  }
}

TEST(Ocml, Floats) { ExpectSameFunctions<float>(100); }
TEST(Ocml, Doubles) { ExpectSameFunctions<double>(100); }
TEST(Ocml, HalvesAndConversions) { ExpectSameFunctions<_Float16>(50); }

TEST(Ockl, CoordinatesAndIntegers) {
  ExpectRecords(
      dim3(1, 3), dim3(8, 4, 2), 14,
      [] __device__(unsigned i, Record& record) {
        const unsigned x = Hash(i) >> i % 64;
        record(__ockl_get_local_id(2), __ockl_get_group_id(1), __ockl_get_local_size(0),
               __ockl_get_num_groups(1), __ockl_get_local_size(3));
        record(__ockl_mul24_i32(-3, static_cast<int>(i)), __ockl_mul24_u32(x, 5),
               __ockl_mul_hi_i32(static_cast<int>(x), -77), __ockl_mul_hi_u32(x, 77),
               __ockl_sadd_u32(i, 100, 1), __ockl_clz_u32(x), __ockl_clz_u64(x));
        record(__ockl_clz_u8(x), __ockl_clz_u16(x));
      },
      [](unsigned i, Expected& expect) {
        const unsigned x = Hash(i) >> i % 64;
        expect(i / 32 % 2, i / 64, 8, 3, 1);
        expect(-3 * static_cast<int>(i), x % (1 << 24) * 5,
               int64_t{static_cast<int>(x)} * -77 >> 32, uint64_t{x} * 77 >> 32,
               std::abs(static_cast<int>(i) - 100) + 1, std::countl_zero(x),
               32 + std::countl_zero(x));
        expect(std::countl_zero<uint8_t>(x), std::countl_zero<uint16_t>(x));
      });
}

TEST(Ockl, Lanes) {
  ExpectInWarps(
      13,
      [] __device__(uint64_t value, Record& record) {
        const auto own = static_cast<short>(value);
        record(__ockl_lane_u32(), __ockl_activelane_u32(), __ockl_wfany_i32(own > 30000),
               __ockl_wfall_i32(own < 30000));
        record(__ockl_wfred_add_i32(own), __ockl_wfred_min_i32(own), __ockl_wfred_max_i32(own),
               __ockl_wfred_add_u32(own), __ockl_wfred_min_u32(own), __ockl_wfred_max_u32(own));
        record(__ockl_wfred_and_u32(own), __ockl_wfred_or_u32(own), __ockl_wfred_xor_u32(own));
      },
      [](const Company& c, Expected& expect) {
        std::vector<int> all;
        for (int lane = 0; lane < c.size; ++lane) {
          if (c.Has(lane)) all.push_back(static_cast<short>(c.ValueOf(lane)));
        }
        const std::vector<unsigned> bits(all.begin(), all.end());
        const int sum = std::accumulate(all.begin(), all.end(), 0);
        expect(c.lane, std::popcount(c.Where([&](int lane) { return lane < c.lane; })),
               std::ranges::max(all) > 30000, std::ranges::max(all) < 30000);
        expect(sum, std::ranges::min(all), std::ranges::max(all), static_cast<unsigned>(sum),
               std::ranges::min(bits), std::ranges::max(bits));
        expect(std::accumulate(bits.begin(), bits.end(), ~0U, std::bit_and()),
               std::accumulate(bits.begin(), bits.end(), 0U, std::bit_or()),
               std::accumulate(bits.begin(), bits.end(), 0U, std::bit_xor()));
      });
}

}  // namespace
}  // namespace tripod::conformance
