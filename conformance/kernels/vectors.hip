// The short vectors, against the same arithmetic on their elements.

#include <algorithm>
#include <array>
#include <bit>

#include "conformance/records.h"

// As in the helpers that many programs carry, which must be preferred to the built-in operator.
static __host__ __device__ void operator+=(longlong3& a, int3 b) { a.x -= b.x; }
static __host__ __device__ ulong3 operator%(ulong3 a, long /*b*/) { return a; }

namespace tripod::conformance {
namespace {

// From 1 to 7, so that no operation is undefined.
__host__ __device__ int Element(unsigned i, unsigned which, unsigned index) {
  return static_cast<int>(Hash(8 * i + 4 * which + index) % 7) + 1;
}

#define TRIPOD_BINARY(op) \
  each(a op b), each(a op s), each(s op b), each(V(a) op b), each(copy = a), each(copy op## = b)
#define TRIPOD_ARITHMETIC(op) TRIPOD_BINARY(op), each(copy op## = s)

// `V` is a vector or, in the model, one element.
template <typename T, typename V, typename Each>
__host__ __device__ void Compute(V a, const V b, Each each) {
  const int s = 3;
  V copy;
  TRIPOD_ARITHMETIC(+), TRIPOD_ARITHMETIC(-), TRIPOD_ARITHMETIC(*), TRIPOD_ARITHMETIC(/);
  if constexpr (std::is_signed_v<T>) each(-a);
  if constexpr (std::is_integral_v<T>) {
    TRIPOD_BINARY(%), TRIPOD_BINARY(&), TRIPOD_BINARY(|), TRIPOD_BINARY(^), TRIPOD_BINARY(<<),
        TRIPOD_BINARY(>>), each(~a);
  }
  each(a++), each(++a), each(a--), each(--a);
}

template <typename V>
void ExpectArithmetic() {
  using T = V::value_type;
  constexpr unsigned kSize = sizeof(V) / sizeof(T);
  ExpectRecordsOnBothSides(
      1, 90,
      [](unsigned i, Record& record) {
        V a;
        V b;
        for (unsigned k = 0; k < kSize; ++k) a[k] = Element(i, 0, k), b[k] = Element(i, 1, k);
        Compute<T>(a, b, [&](const V& result) { record(result[i % kSize]); });
        record(a == b, a != b, a == V(a), a - a == 0, 0 == a, a != 0, 0 != a - a);
      },
      [](unsigned i, Expected& expect) {
        Compute<T, T>(Element(i, 0, i % kSize), Element(i, 1, i % kSize),
                      [&](auto result) { expect(static_cast<T>(result)); });
        const bool equal = Tabulate(kSize, [&](unsigned k) { return Element(i, 0, k); }) ==
                           Tabulate(kSize, [&](unsigned k) { return Element(i, 1, k); });
        expect(equal, !equal, true, true, false, true, false);
      });
}

TEST(Vectors, ComputeElementByElement) {
  ExpectArithmetic<char4>();
  ExpectArithmetic<ushort1>();
  ExpectArithmetic<int3>();
  ExpectArithmetic<ulonglong2>();
  ExpectArithmetic<float4>();
  ExpectArithmetic<double2>();
}

#define TRIPOD_MAKE(name)                                                                         \
  static_assert(alignof(name##2) == 2 * sizeof(name##1) &&                                        \
                alignof(name##4) == 4 * sizeof(name##1) && alignof(name##3) == sizeof(name##1) && \
                sizeof(name##3) == 3 * sizeof(name##1));                                          \
  record(static_cast<int>(make_##name##1(i).x + 2 * make_##name##2(0, i).y +                      \
                          4 * make_##name##3(0, 1, i).z + 8 * make_##name##4(0, 1, 2, i).w))

TEST(Vectors, AreMadeAndLaidOutAsInHip) {
  ExpectRecordsOnBothSides(
      1, 14,
      [](unsigned i, Record& record) {
        TRIPOD_MAKE(char);
        TRIPOD_MAKE(uchar);
        TRIPOD_MAKE(short);
        TRIPOD_MAKE(ushort);
        TRIPOD_MAKE(int);
        TRIPOD_MAKE(uint);
        TRIPOD_MAKE(long);
        TRIPOD_MAKE(ulong);
        TRIPOD_MAKE(longlong);
        TRIPOD_MAKE(ulonglong);
        TRIPOD_MAKE(float);
        TRIPOD_MAKE(double);
        longlong3 own(5);
        own += int3{2, 0, 0};
        record(own.x + own.z, (ulong3{9, 9, 9} % 2L).x);
      },
      [](unsigned i, Expected& expect) {
        for (int type = 0; type < 12; ++type) expect(15 * i);
        expect(3, 9);
      });
}

template <typename V>
concept Negates = requires(V v) { -v; };
template <typename V>
concept Inverts = requires(V v) { ~v; };
template <typename V>
concept MasksByScalar = requires(V v) { v &= 1; };

static_assert(!std::is_convertible_v<float, float4> && !std::is_convertible_v<int, int1>);
static_assert(!std::is_constructible_v<float4, float, float>);
static_assert(Negates<int2> && !Negates<uint2> && Inverts<uint2> && !Inverts<float2>);
static_assert(!MasksByScalar<int2>);

TEST(Vectors, HaveNativeFormsAndTakeTheirOwnElements) {
  ExpectRecordsOnBothSides(
      1, 5,
      [](unsigned i, Record& record) {
        int4 four = make_vector_type<int, 4>(i);
        const int3 three(1, 2.5, i);
        get_native_vector(four) += int4::Native_vec_{2, 3, 4, 5};
        four *= four.x;
        record(four.x, four.w, get_native_vector(three)[2], three.data[1], float2{i}.x);
      },
      [](unsigned i, Expected& expect) {
        expect((i + 2) * (i + 2), (i + 5) * (i + 2), i, 2, static_cast<float>(i));
      });
}

TEST(Vectors, PackedBytesWrapAround) {
  ExpectRecords(
      1, 64, 3,
      [] __device__(unsigned i, Record& record) {
        const auto [a, b] = std::bit_cast<std::array<char4, 2>>(Hash(i));
        record(__hip_hc_add8pk(a, b), __hip_hc_sub8pk(a, b), __hip_hc_mul8pk(a, b));
      },
      [](unsigned i, Expected& expect) {
        const auto bytes = std::bit_cast<std::array<uint8_t, 8>>(Hash(i));
        const auto packed = [&](auto f) {
          std::array<uint8_t, 4> each = {};
          for (int k = 0; k < 4; ++k) each[k] = f(bytes[k], bytes[4 + k]);
          return each;
        };
        expect(packed(std::plus()), packed(std::minus()), packed(std::multiplies()));
      });
}

TEST(Vectors, CoordinatesConvertToThem) {
  const auto results = OnDevice<unsigned>(dim3(2, 3), dim3(4, 5), [] __device__(unsigned) {
    const uint3 vectors[] = {threadIdx, blockIdx, blockDim, gridDim};
    const dim3 extents[] = {threadIdx, blockIdx, blockDim, gridDim};
    unsigned digits = 0;
    for (int k = 0; k < 4; ++k) digits = 100 * digits + 10 * vectors[k].x + extents[k].y;
    return digits;
  });
  EXPECT_EQ(results, Tabulate(120, [](unsigned i) {
              return (10 * (i % 4) + i / 4 % 5) * 1000000 + (10 * (i / 20 % 2) + i / 40) * 10000 +
                     4523;
            }));
}

TEST(StandardLibrary, ArraysMinAndMaxWorkInKernels) {
  ExpectSameAsHost([](unsigned i) {
    std::array<unsigned, 5> values = {};
    for (unsigned& value : values) value = Hash(i++) % 1000;
    return std::min(values[0], std::get<1>(values)) +
           1000 * std::max({values[2], values[i % values.size()], values.back()}) +
           std::clamp(values.front(), 10U, 20U) + std::max(values[3], values[4], std::greater());
  });
}

TEST(HintedLoads, ReadWhatIsThere) {
  const Buffer<float4> vectors(Tabulate(64, [](unsigned i) { return float4(i, 1, 2, 3); }));
  const auto results = OnDevice<float>(1, 64, [from = vectors.data()] __device__(unsigned i) {
    return __ldg(&from[i]).x + __ldca(&from[i].y) + __ldcg(&from[i].z) + __ldcs(&from[i]).w;
  });
  EXPECT_EQ(results, Tabulate(64, [](unsigned i) { return static_cast<float>(i + 6); }));
}

}  // namespace
}  // namespace tripod::conformance
