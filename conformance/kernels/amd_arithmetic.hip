// AMD's builtins on integers and floats, against what its manuals describe. Some need a feature, so
// this file is compiled for each stand-in.

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include "conformance/records.h"

namespace tripod::conformance {
namespace {

using Half2 = _Float16 __attribute__((ext_vector_type(2)));
using Short2 = short __attribute__((ext_vector_type(2)));
using Ushort2 = unsigned short __attribute__((ext_vector_type(2)));
using Char4 = char __attribute__((ext_vector_type(4)));
using Uchar4 = unsigned char __attribute__((ext_vector_type(4)));

template <typename T, typename From>
__host__ __device__ T As(From value) {
  return __builtin_bit_cast(T, value);
}

struct Words {
  // Some of the third are near a limit, and some select only plain bytes.
  __host__ __device__ explicit Words(unsigned i) : a(Hash(i)), b(Hash(i) >> 32), c(Hash(~i)) {
    if (i % 4 == 1) c &= i % 8 == 1 ? 0x07070707 : 0x0f0f0f0f;
    if (i % 4 == 2) c = (i % 8 == 2 ? 0x7fffffff : ~0U) - (c % 64);
    if (i % 5 == 0) b &= 0xff00ff00;
  }
  unsigned a, b, c;
};

int64_t Field(uint64_t word, int bits, int index, bool is_signed) {
  const auto field = static_cast<int64_t>(word >> bits * index & ((1U << bits) - 1));
  return is_signed && field >> (bits - 1) != 0 ? field - (1 << bits) : field;
}

template <typename Sum>
Sum Dot(const Words& w, int bits, bool clamps) {
  int64_t sum = static_cast<Sum>(w.c);
  for (int i = 0; i < 32 / bits; ++i)
    sum += Field(w.a, bits, i, std::is_signed_v<Sum>) * Field(w.b, bits, i, std::is_signed_v<Sum>);
  return clamps ? std::clamp<int64_t>(sum, std::numeric_limits<Sum>::min(),
                                      std::numeric_limits<Sum>::max())
                : sum;
}

TEST(AmdBuiltins, BytesAndBitFields) {
  ExpectRecords(
      8, 128, 12,
      [] __device__(unsigned i, Record& record) {
        const auto [a, b, c] = Words(i);
        record(__builtin_amdgcn_perm(a, b, c), __builtin_amdgcn_alignbit(a, b, c),
               __builtin_amdgcn_alignbyte(a, b, c), __builtin_amdgcn_ubfe(a, b, c),
               __builtin_amdgcn_sbfe(a, b, c), __builtin_amdgcn_lerp(a, b, c));
        record(__builtin_amdgcn_sad_u8(a, b, c), __builtin_amdgcn_sad_hi_u8(a, b, c),
               __builtin_amdgcn_msad_u8(a, b, c), __builtin_amdgcn_sad_u16(a, b, c));
        record(__builtin_amdgcn_cvt_pk_i16(As<int>(a) >> i % 32, b),
               __builtin_amdgcn_cvt_pk_u16(a >> i % 32, b));
      },
      [](unsigned i, Expected& expect) {
        const auto [a, b, c] = Words(i);
        const uint64_t both = uint64_t{a} << 32 | b;
        unsigned permuted = 0;
        unsigned mean = 0;
        std::array<unsigned, 3> sums = {};
        for (int k = 0; k < 4; ++k) {
          const auto choice = static_cast<int>(Field(c, 8, k, false));
          unsigned byte = choice == 12 ? 0 : 255;
          if (choice < 12)
            byte = choice < 8 ? Field(both, 8, choice, false)
                              : 255 * Field(both, 1, (16 * (choice - 8)) + 15, false);
          permuted |= byte << 8 * k;
          const int64_t x = Field(a, 8, k, false);
          const int64_t y = Field(b, 8, k, false);
          mean |= (x + y + (choice % 2)) / 2 << 8 * k;
          sums[0] += std::abs(x - y);
          sums[1] += y == 0 ? 0 : std::abs(x - y);
          if (k < 2) sums[2] += std::abs(Field(a, 16, k, false) - Field(b, 16, k, false));
        }
        const auto field = [&](int64_t word, bool is_signed) -> unsigned {
          return c % 32 == 0 ? 0 : Field(word >> b % 32, static_cast<int>(c % 32), 0, is_signed);
        };
        expect(permuted, static_cast<unsigned>(both >> c % 32),
               static_cast<unsigned>(both >> c % 4 * 8), field(a, false), field(As<int>(a), true),
               mean);
        expect(c + sums[0], c + (sums[0] << 16), c + sums[1], c + sums[2]);
        const auto narrow = [](int x) { return static_cast<short>(std::clamp(x, -32768, 32767)); };
        expect(Short2{narrow(As<int>(a) >> i % 32), narrow(As<int>(b))},
               std::min(a >> i % 32, 65535U) | std::min(b, 65535U) << 16);
      });
}

TEST(AmdBuiltins, DotProducts) {
  ExpectRecords(
      8, 128, 24,
      [] __device__(unsigned i, Record& record) {
        const auto [a, b, c] = Words(i);
#define TRIPOD_DOTS(prefix, Bytes, Ubytes, clamps)                                               \
  record(prefix##sdot2(As<Short2>(a), As<Short2>(b), c, clamps),                                 \
         prefix##udot2(As<Ushort2>(a), As<Ushort2>(b), c, clamps),                               \
         prefix##sdot4(As<Bytes>(a), As<Bytes>(b), c, clamps),                                   \
         prefix##udot4(As<Ubytes>(a), As<Ubytes>(b), c, clamps), prefix##sdot8(a, b, c, clamps), \
         prefix##udot8(a, b, c, clamps))
#if defined(__GFX11__) || defined(__GFX12__)  // They lack most of the builtins.
        TRIPOD_DOTS(__ockl_, Char4, Uchar4, false);
        TRIPOD_DOTS(__ockl_, Char4, Uchar4, true);
#else
        TRIPOD_DOTS(__builtin_amdgcn_, int, unsigned, false);
        TRIPOD_DOTS(__builtin_amdgcn_, int, unsigned, true);
#endif
        TRIPOD_DOTS(__ockl_, Char4, Uchar4, false);
        TRIPOD_DOTS(__ockl_, Char4, Uchar4, true);
      },
      [](unsigned i, Expected& expect) {
        for (const bool clamps : {false, true, false, true}) {
          for (const int bits : {16, 8, 4})
            expect(Dot<int>(Words(i), bits, clamps), Dot<unsigned>(Words(i), bits, clamps));
        }
      });
}

__host__ __device__ Half2 Halves(unsigned word) { return As<Half2>(word & 0xbfffbfff); }

TEST(AmdBuiltins, DotProductsOfHalves) {
  ExpectRecords(
      4, 128, 5,
      [] __device__(unsigned i, Record& record) {
        const Half2 a = Halves(Words(i).a);
        const Half2 b = Halves(Words(i).b);
        float sum = 0.25F;
        record(__builtin_amdgcn_fdot2(a, b, sum, false), __ockl_fdot2(a, b, sum, false),
               __builtin_amdgcn_fdot2(a, b, sum, true), __ockl_fdot2(a, b, sum, true));
#ifdef __HIP_DEVICE_COMPILE__
        asm volatile("v_dot2_f32_f16 %0, %1, %2, %0" : "+v"(sum) : "v"(a), "v"(b));
#endif
        record(sum);
      },
      [](unsigned i, Expected& expect) {
        const Half2 a = Halves(Words(i).a);
        const Half2 b = Halves(Words(i).b);
        const float sum = std::fma(float{a.y}, float{b.y}, std::fma(float{a.x}, float{b.x}, 0.25F));
        expect(sum, sum, std::clamp(sum, 0.0F, 1.0F), std::clamp(sum, 0.0F, 1.0F), sum);
      });
}

template <typename T>
__host__ __device__ T Number(unsigned i) {
  using Limits = std::numeric_limits<T>;
  constexpr std::array<T, 8> kSpecial = {0,
                                         -T{0},
                                         Limits::infinity(),
                                         -Limits::infinity(),
                                         Limits::quiet_NaN(),
                                         Limits::denorm_min(),
                                         -Limits::min(),
                                         70000};
  return i < kSpecial.size()
             ? kSpecial[i]
             : static_cast<T>(static_cast<int>(Hash(i))) / static_cast<T>(1U << (i % 20 + 12));
}

template <typename T>
void ExpectParts(T x, unsigned mask, Expected& expect) {
  int exponent = 0;
  const T mantissa = std::frexp(x, &exponent);
  const T fraction = x - std::floor(x);
  int kind = std::isinf(x) ? 3 : int{std::isnormal(x)} + int{x != 0};
  kind = std::signbit(x) ? 5 - kind : 6 + kind;
  expect(1 / x, std::sqrt(x), fraction == 1 ? std::nextafter(fraction, T{0}) : fraction, mantissa,
         std::isfinite(x) ? exponent : 0, (mask >> (std::isnan(x) ? 1 : kind) & 1) != 0);
}

TEST(AmdBuiltins, PartsOfFloats) {
  ExpectRecords(
      4, 128, 16,
      [] __device__(unsigned i, Record& record) {
        const auto x = Number<float>(i);
        const auto y = Number<double>(i);
        const auto mask = static_cast<int>(Hash(i) % 1024);
        record(__builtin_amdgcn_rcpf(x), __builtin_amdgcn_sqrtf(x), __builtin_amdgcn_fractf(x),
               __builtin_amdgcn_frexp_mantf(x), __builtin_amdgcn_frexp_expf(x),
               __builtin_amdgcn_classf(x, mask));
        record(__builtin_amdgcn_rcp(y), __builtin_amdgcn_sqrt(y), __builtin_amdgcn_fract(y),
               __builtin_amdgcn_frexp_mant(y), __builtin_amdgcn_frexp_exp(y),
               __builtin_amdgcn_class(y, mask));
        record(__builtin_amdgcn_fmed3f(x, 1, -2), __builtin_amdgcn_ldexpf(x, 3),
               static_cast<float>(As<Half2>(__builtin_amdgcn_cvt_pkrtz(1, x)).y),
               static_cast<float>(__builtin_amdgcn_rcph(static_cast<_Float16>(x))));
      },
      [](unsigned i, Expected& expect) {
        const auto x = Number<float>(i);
        ExpectParts(x, Hash(i) % 1024, expect);
        ExpectParts(Number<double>(i), Hash(i) % 1024, expect);
        const float step = std::isnormal(x) ? std::exp2(std::max(std::logb(x), -14.0F) - 10) : 1;
        const float cut = std::trunc(x / step) * step;
        expect(std::isnan(x) ? -2 : std::clamp(x, -2.0F, 1.0F), 8 * x,
               std::isinf(x) ? x : std::clamp(cut, -65504.0F, 65504.0F),
               static_cast<float>(static_cast<_Float16>(1 / float{static_cast<_Float16>(x)})));
      });
}

// AMD's instructions promise no more than about this.
TEST(AmdBuiltins, Estimates) {
  constexpr double kTurn = 6.283185307179586;
  using Results = std::array<double, 8>;
  const auto results = OnDevice<Results>(1, 128, [] __device__(unsigned i) {
    const float x = static_cast<float>(i + 1) / 64;
    const auto half = static_cast<_Float16>(x);
    return Results{__builtin_amdgcn_rsqf(x),    __builtin_amdgcn_rsq(x),
                   __builtin_amdgcn_exp2f(x),   __builtin_amdgcn_logf(x),
                   __builtin_amdgcn_sinf(x),    __builtin_amdgcn_cosf(x),
                   __builtin_amdgcn_rsqh(half), __builtin_amdgcn_sqrth(half)};
  });
  for (unsigned i = 0; i < results.size(); ++i) {
    const double x = (i + 1) / 64.0;
    const Results exact = {1 / std::sqrt(x), 1 / std::sqrt(x),    std::exp2(x),
                           std::log2(x),     std::sin(kTurn * x), std::cos(kTurn * x),
                           1 / std::sqrt(x), std::sqrt(x)};
    for (size_t k = 0; k < exact.size(); ++k)
      EXPECT_NEAR(results[i][k], exact[k],
                  std::max(1.0, std::abs(exact[k])) * (k < 6 ? 0x1p-23 : 0x1p-10))
          << k << " of " << x;
  }
}

}  // namespace
}  // namespace tripod::conformance
