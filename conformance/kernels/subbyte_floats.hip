// The formats of hip_fp4.h and hip_fp6.h, against a search among all their values.

#include <hip/hip_fp4.h>
#include <hip/hip_fp6.h>

#include <bit>

#include "conformance/narrow_model.h"
#include "conformance/records.h"
#include "conformance/small_model.h"

namespace tripod::conformance {
namespace {

// A format's types, and its functions on single values, which give the code or the value.
#define TRIPOD_FORMAT(Name, fp, format, step, high_first, ...)                  \
  struct Name {                                                                 \
    using One = __hip_##fp##_##format;                                          \
    using Two = __hip_##fp##x2_##format;                                        \
    using Four = __hip_##fp##x4_##format;                                       \
    static constexpr int kStep = step;                                          \
    static constexpr bool kHighFirst = high_first;                              \
    static constexpr SmallFormat kModel = {__VA_ARGS__};                        \
    static __host__ __device__ unsigned Narrow(double x) {                      \
      return __hip_cvt_double_to_##fp(x, __HIP_##Name, hipRoundNearest);        \
    }                                                                           \
    static __host__ __device__ unsigned Narrow(float x) {                       \
      return __hip_cvt_float_to_##fp(x, __HIP_##Name, hipRoundZero);            \
    }                                                                           \
    static __host__ __device__ float Widen(unsigned code) {                     \
      return __half2float(__hip_cvt_##fp##_to_halfraw(code, __HIP_##Name));     \
    }                                                                           \
    static __host__ __device__ float WidenHigh(unsigned codes) {                \
      return __high2float(__hip_cvt_##fp##x2_to_halfraw2(codes, __HIP_##Name)); \
    }                                                                           \
  };
TRIPOD_FORMAT(E2M1, fp4, e2m1, 4, false, 4, 1, 1, 6)
TRIPOD_FORMAT(E2M3, fp6, e2m3, 8, false, 6, 3, 1, 7.5)
TRIPOD_FORMAT(E3M2, fp6, e3m2, 8, true, 6, 2, 3, 28)

template <typename Format>
class SubbyteFloats : public testing::Test {};
using Formats = testing::Types<E2M1, E2M3, E3M2>;
TYPED_TEST_SUITE(SubbyteFloats, Formats);

// The codes of the values, with the first in the lowest bits.
template <typename Format>
unsigned Codes(std::initializer_list<double> values) {
  unsigned codes = 0;
  int shift = 0;
  for (const double x : values) {
    const double rounded = Format::kModel.Round(x, true);
    unsigned code = 0;
    while (!IsSame(Format::kModel.Value(code), rounded)) ++code;
    codes |= code << shift;
    shift += Format::kStep;
  }
  return codes;
}

TYPED_TEST(SubbyteFloats, EveryCodeWidens) {
  using F = TypeParam;
  ExpectRecordsOnBothSides(
      2, 18,
      [](unsigned i, Record& record) {
        const auto one = std::bit_cast<typename F::One>(static_cast<uint8_t>(i));
        typename F::Two two;
        typename F::Four four;
        two.__x = Hash(i);
        four.__x = Hash(i);
        record(F::Widen(i), F::WidenHigh(two.__x), static_cast<float>(one),
               static_cast<double>(one), __half2float(static_cast<__half_raw>(one)),
               __bfloat162float(static_cast<__hip_bfloat16_raw>(one)));
        const float2 floats = two;
        const double2 doubles = two;
        const __half2_raw halves = two;
        const __hip_bfloat162_raw bfloats = two;
        record(floats.x, floats.y, doubles.y, __high2float(__half2(halves)),
               __high2float(__hip_bfloat162(bfloats)));
        const float4 all = four;
        const double4 wide = four;
        record(all.x, all.y, all.z, all.w, wide.x, wide.z, wide.w);
      },
      [](unsigned i, Expected& expect) {
        const auto value = [](uint64_t code) {
          return static_cast<float>(F::kModel.Value(code % (1 << F::kModel.bits)));
        };
        const auto at = [&](int k) { return value(Hash(i) >> k * F::kStep); };
        expect(value(i), at(1), value(i), double{value(i)}, value(i), value(i));
        expect(at(0), at(1), double{at(1)}, at(1), at(1));
        expect(at(0), at(1), at(2), at(3), double{at(0)}, double{at(2)}, double{at(3)});
      });
}

TYPED_TEST(SubbyteFloats, EveryHalfAndBfloat16Narrows) {
  using F = TypeParam;
  ExpectRecordsOnBothSides(
      512, 3,
      [](unsigned i, Record& record) {
        const __hip_bfloat16 bfloat = __ushort_as_bfloat16(i);
        record(typename F::One(__ushort_as_half(i)).__x, typename F::One(bfloat).__x,
               F::Narrow(__bfloat162float(bfloat)));
      },
      [](unsigned i, Expected& expect) {
        for (const int fraction_bits : {10, 7, 7}) {
          const auto x = static_cast<double>(NarrowFormat{fraction_bits}.Decode(i));
          // A GPU's widening need not keep the sign of a NaN.
          expect.Either(Codes<F>({x}), Codes<F>({std::isnan(x) ? -x : x}));
        }
      });
}

TYPED_TEST(SubbyteFloats, RoundOnceAtEveryTieAndBesideIt) {
  using F = TypeParam;
  const std::vector<double> inputs = F::kModel.HardCases();
  const Buffer<double> buffer(inputs);
  const auto codes = OnDevice<unsigned>(1, inputs.size(), [from = buffer.data()](unsigned i) {
    return F::Narrow(from[i]) | typename F::One(from[i]).__x << F::kStep;
  });
  for (size_t i = 1; i < inputs.size(); ++i) {
    EXPECT_EQ(codes[i], Codes<F>({inputs[i], inputs[i]})) << inputs[i];
    EXPECT_EQ(F::Narrow(inputs[i]), Codes<F>({inputs[i]})) << inputs[i];
  }
  EXPECT_EQ(std::abs(F::kModel.Value(codes[0] % (1 << F::kStep))), F::kModel.largest);
}

TYPED_TEST(SubbyteFloats, PackTwosAndFours) {
  using F = TypeParam;
  using Two = F::Two;
  using Four = F::Four;
  static_assert(!std::is_convertible_v<float, typename F::One>);
  static_assert(!std::is_convertible_v<float2, Two> && !std::is_convertible_v<float4, Four>);
  ExpectRecordsOnBothSides(
      1, 9,
      [](unsigned i, Record& record) {
        const float x = static_cast<float>(i) / 8;
        const __half2 halves(x, -1);
        const __hip_bfloat162 bfloats(x, -1);
        record(typename F::One(i).__x, Two(float2(x, -1)).__x, Two(double2(x, -1)).__x,
               Two(halves).__x, Two(bfloats).__x);
        record(Four(float4(x, -1, 2, 3)).__x, Four(double4(x, -1, 2, 3)).__x,
               Four(halves, __half2(2, 3)).__x, Four(bfloats, __hip_bfloat162(2, 3)).__x);
      },
      [](unsigned i, Expected& expect) {
        const double x = i / 8.0;
        const unsigned two = Codes<F>({x, -1});
        const unsigned four = Codes<F>({x, -1, 2, 3});
        const unsigned of_pairs = F::kHighFirst ? Codes<F>({2, 3, x, -1}) : four;
        expect(Codes<F>({8 * x}), two, two, two, two, four, four, of_pairs, of_pairs);
      });
}

}  // namespace
}  // namespace tripod::conformance
