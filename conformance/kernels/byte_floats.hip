// The four formats of hip_fp8.h, against a search among all their values.

#include <hip/hip_bfloat16.h>
#include <hip/hip_fp8.h>

#include <array>
#include <cmath>

#include "conformance/harness.h"
#include "conformance/small_model.h"

namespace tripod::conformance {
namespace {

struct Format : SmallFormat {
  __hip_fp8_interpretation_t kind;
};

constexpr std::array<Format, 4> kFormats = {{{{8, 3, 7, 448}, __HIP_E4M3},
                                             {{8, 2, 15, 57344}, __HIP_E5M2},
                                             {{8, 3, 8, 240}, __HIP_E4M3_FNUZ},
                                             {{8, 2, 16, 57344}, __HIP_E5M2_FNUZ}}};

TEST(ByteFloats, EveryCodeWidens) {
  for (const Format& format : kFormats) {
    const auto values = OnDevice<float>(1, 256, [kind = format.kind] __device__(unsigned bits) {
      return __half2float(__hip_cvt_fp8_to_halfraw(bits, kind));
    });
    for (int bits = 0; bits < 256; ++bits)
      EXPECT_PRED2(IsSame, values[bits], format.Value(bits)) << format.kind << ": " << bits;
  }
}

TEST(ByteFloats, RoundOnceAtEveryTieAndBesideIt) {
  for (const Format& format : kFormats) {
    const std::vector<double> inputs = format.HardCases();
    const Buffer<double> buffer(inputs);
    const auto codes = OnDevice<uint8_t>(
        2, inputs.size(), [kind = format.kind, from = buffer.data()] __device__(unsigned i) {
          return __hip_cvt_double_to_fp8(from[i / 2], i % 2 ? __HIP_SATFINITE : __HIP_NOSAT, kind);
        });
    for (size_t i = 0; i < codes.size(); ++i) {
      EXPECT_PRED2(IsSame, format.Value(codes[i]), format.Round(inputs[i / 2], i % 2))
          << format.kind << ": " << inputs[i / 2];
    }
  }
}

TEST(ByteFloats, ConvertFromAndToOtherTypes) {
  const auto convert = [] __host__ __device__(unsigned i) {
    const float x = 1.3F + i;
    const __half2 halves = __floats2half2_rn(x, -500);
    const __hip_bfloat162 bfloats = __floats2bfloat162_rn(x, -500);
    const __hip_fp8_e4m3 one = x;
    const __hip_fp8x2_e4m3 two = halves;
    const float4 four = __hip_fp8x4_e4m3_fnuz(make_double4(x, -500, 3, 0.51));
    return std::array<float, 16>{
        static_cast<float>(static_cast<int>(one)),
        static_cast<__half>(one),
        static_cast<__hip_bfloat16>(one),
        __hip_fp8_e5m2(halves.x),
        __hip_fp8_e5m2_fnuz(bfloats.y),
        static_cast<float2>(two).y,
        static_cast<__half2>(two).x,
        static_cast<float4>(__hip_fp8x4_e5m2(bfloats, bfloats)).w,
        four.y,
        four.w,
        1.0F * __hip_cvt_halfraw_to_fp8(halves.x, __HIP_NOSAT, __HIP_E4M3),
        1.0F * __hip_cvt_bfloat16raw_to_fp8(bfloats.y, __HIP_NOSAT, __HIP_E4M3_FNUZ),
        1.0F * __hip_cvt_halfraw2_to_fp8x2(halves, __HIP_SATFINITE, __HIP_E4M3),
        1.0F * __hip_cvt_bfloat16raw2_to_fp8x2(bfloats, __HIP_SATFINITE, __HIP_E5M2),
        static_cast<float4>(__hip_fp8x4_e4m3(four)).z,
        static_cast<__half>(hip_bfloat16(x))};
  };
  using Results = std::array<float, 16>;
  const Results expected = {1,    1.25, 1.25, 1.25, -512,   -448,   1.25, -512,
                            -240, 0.5,  0x3a, 0x80, 0xfe3a, 0xe03d, 3,    1.296875};
  EXPECT_EQ(convert(0), expected);
  EXPECT_EQ(OnDevice<Results>(1, 1, convert).front(), expected);
}

}  // namespace
}  // namespace tripod::conformance
