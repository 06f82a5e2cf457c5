// half and bfloat16, with their pairs.

#include <hip/hip_bf16.h>
#include <hip/hip_bfloat16.h>
#include <hip/hip_fp16.h>

#include <bit>
#include <limits>

#include "conformance/narrow_model.h"
#include "conformance/records.h"

namespace tripod::conformance {
namespace {

constexpr Rounding kRoundings[] = {Rounding::kDown, Rounding::kNearest, Rounding::kUp,
                                   Rounding::kToZero};

template <typename T>
constexpr bool kIsHalf = std::is_same_v<T, __half>;
template <typename T>
constexpr NarrowFormat kFormat = {kIsHalf<T> ? 10 : 7};

// Calls the function that has the type's name between `before` and `after`.
#define TRIPOD_CALL(before, after, ...)             \
  [&]<typename U = T>(auto... arguments) {          \
    if constexpr (kIsHalf<U>) {                     \
      return before##half##after(arguments...);     \
    } else {                                        \
      return before##bfloat16##after(arguments...); \
    }                                               \
  }(__VA_ARGS__)
#define TRIPOD_MODES(before, after, x)                                    \
  TRIPOD_CALL(before, after##_rd, x), TRIPOD_CALL(before, after##_rn, x), \
      TRIPOD_CALL(before, after##_ru, x), TRIPOD_CALL(before, after##_rz, x)

// Records narrow floats by their bits, with every NaN as one, and pairs as their halves.
template <typename T>
struct NarrowRecord {
  template <typename... Us>
  __host__ __device__ void operator()(Us... values) {
    (Put(values), ...);
  }
  template <typename U>
  __host__ __device__ void Put(U value) {
    if constexpr (std::is_arithmetic_v<U>) {
      record(value);
    } else if constexpr (sizeof(U) == 2) {
      const auto bits = std::bit_cast<uint16_t>(value);
      record(bits % 0x8000 > (kIsHalf<T> ? 0x7c00 : 0x7f80) ? NarrowFormat::kNan : bits);
    } else {
      (*this)(value.x, value.y);
    }
  }

  Record& record;
};

// Special values of both types in all triples, then values of like size, and then any.
__host__ __device__ uint16_t Input(unsigned i, unsigned which) {
  const uint16_t edges[] = {0, 0x8000, 1, 0x3c00, 0x7bff, 0xfc00, 0x7f80, 0x7fff};
  if (i < 512) return edges[i >> 3 * which & 7];
  const auto bits = static_cast<uint16_t>(Hash(3 * i + which));
  return i % 2 == 0 ? (bits & 0x87ff) | 0x3800 : bits;
}

template <typename T>
class NarrowFloats : public testing::Test {};
using NarrowTypes = testing::Types<__half, __hip_bfloat16>;
TYPED_TEST_SUITE(NarrowFloats, NarrowTypes);

template <typename Integer>
void ExpectIntegers(long double x, Expected& expect) {
  using Limits = std::numeric_limits<Integer>;
  for (const Rounding rounding : kRoundings) {
    expect(std::isnan(x) ? Integer{0}
                         : static_cast<Integer>(
                               std::clamp<long double>(RoundToWhole(x, rounding), Limits::min(),
                                                       static_cast<long double>(Limits::max()))));
  }
}

// A float on, just beside or far from the midpoint above a narrow one.
template <typename T>
__host__ __device__ float NearATie(unsigned i) {
  const uint32_t low = kIsHalf<T> ? (i % 0x8000 << 13) + 0x32000000 + (i >> 15 << 31) : i << 16;
  const uint32_t half_step = kIsHalf<T> ? 1 << 12 : 1 << 15;
  const uint32_t offsets[] = {0, half_step, half_step - 1, half_step + 1, 1};
  return std::bit_cast<float>(low + offsets[Hash(i) % 5] +
                              (kIsHalf<T> && i % 3 == 0 ? 7 << 23 : 0));
}

// Likewise for integers, up to 2^63.
__host__ __device__ int64_t WholeNearATie(unsigned i) {
  return static_cast<int64_t>((Hash(i) % 4096 << i % 52) + i % 3 - 1) * (i % 5 == 0 ? -1 : 1);
}

TYPED_TEST(NarrowFloats, ConvertEveryValue) {
  using T = TypeParam;
  ExpectRecordsOnBothSides(
      512, 32,
      [](unsigned i, Record& plain) {
        NarrowRecord<T> record{plain};
        const T x = TRIPOD_CALL(__ushort_as_, , static_cast<uint16_t>(i));
        const float tie = NearATie<T>(i);
        record(TRIPOD_CALL(__, 2float, x), static_cast<double>(x), __hisnan(x), __hisinf(x) != 0);
        record(TRIPOD_CALL(__, _as_ushort, x),
               TRIPOD_CALL(__, _as_short, TRIPOD_CALL(__short_as_, , static_cast<int16_t>(i))));
        record(TRIPOD_CALL(__float2, , tie), T(tie), TRIPOD_CALL(__double2, , tie * (1 + 0x1p-40)),
               T(tie * (1 - 0x1p-40)));
        record(TRIPOD_MODES(__float2, , tie));
      },
      [](unsigned i, Expected& expect) {
        const NarrowFormat format = kFormat<T>;
        const auto x = static_cast<double>(format.Decode(i));
        const double tie = NearATie<T>(i);
        expect(static_cast<float>(x), x, std::isnan(x), std::isinf(x), i, static_cast<int16_t>(i));
        expect(format.Encode(tie), format.Encode(tie), format.Encode(tie * (1 + 0x1p-40)),
               format.Encode(tie * (1 - 0x1p-40)));
        for (const Rounding rounding : kRoundings) expect(format.Encode(tie, rounding));
      });
}

TYPED_TEST(NarrowFloats, ConvertToAndFromIntegers) {
  using T = TypeParam;
  ExpectRecordsOnBothSides(
      32, 52,
      [](unsigned i, Record& plain) {
        NarrowRecord<T> record{plain};
        const auto x = std::bit_cast<T>(Input(i, 0));
        record(TRIPOD_MODES(__, 2short, x), TRIPOD_MODES(__, 2ushort, x), TRIPOD_MODES(__, 2int, x),
               TRIPOD_MODES(__, 2uint, x), TRIPOD_MODES(__, 2ll, x), TRIPOD_MODES(__, 2ull, x));
        const int64_t n = WholeNearATie(i);
        record(TRIPOD_MODES(__short2, , n), TRIPOD_MODES(__ushort2, , n), TRIPOD_MODES(__int2, , n),
               TRIPOD_MODES(__uint2, , n), TRIPOD_MODES(__ll2, , n), TRIPOD_MODES(__ull2, , n));
        T assigned;
        assigned = n;
        record(assigned, static_cast<bool>(x), static_cast<int>(T(i % 100)));
      },
      [](unsigned i, Expected& expect) {
        const NarrowFormat format = kFormat<T>;
        const long double x = format.Decode(Input(i, 0));
        const int64_t n = WholeNearATie(i);
        [&]<typename... Integers>(Integers...) {
          (ExpectIntegers<Integers>(x, expect), ...);
          for (const long double whole : {static_cast<long double>(static_cast<Integers>(n))...}) {
            for (const Rounding rounding : kRoundings) expect(format.Encode(whole, rounding));
          }
        }(int16_t{}, uint16_t{}, 0, 0U, 0LL, 0ULL);
        expect(format.Encode(n), x != 0, i % 100);
      });
}

TEST(Half, RoundsTowardsZeroOnEitherSideOfAStep) {
  EXPECT_EQ(OnDevice<int>(1, 2,
                          [](unsigned i) {
                            return __half_as_ushort(
                                __float2half_rz(std::bit_cast<float>(0x39587fff + i)));
                          }),
            (std::vector{0x0ac3, 0x0ac4}));
}

// After rounding, so what rounds to -0 stays so.
long double Clamped(NarrowFormat format, long double x) {
  return format.Encode(x) == 0x8000 ? x : std::clamp(x, 0.0L, 1.0L);
}

long double Extreme(long double a, long double b, bool greatest) {
  if (a == b) return std::signbit(a) == greatest ? b : a;
  return greatest ? std::fmax(a, b) : std::fmin(a, b);
}

// The single form on a and b, and then the pair's, whose high halves are the other way around.
#define TRIPOD_BOTH(name, pair_name) record(name(a, b), pair_name(ab, ba))
#define TRIPOD_COMPARE(name) record(__h##name(a, b), __hb##name##2(ab, ac), __h##name##2(ab, ac))
#define TRIPOD_OPERATOR(op)       \
  record(                         \
      a op b, ab op ba,           \
      [&] {                       \
        auto one = a;             \
        return one op## = b;      \
      }(),                        \
      [&] {                       \
        auto two = ab;            \
        return (two op## = ba).x; \
      }())
#define TRIPOD_RELATION(op) record(a op b, ab op ba)

TYPED_TEST(NarrowFloats, ComputeAndCompare) {
  using T = TypeParam;
  ExpectRecordsOnBothSides(
      32, 160,
      [](unsigned i, Record& plain) {
        NarrowRecord<T> record{plain};
        auto a = std::bit_cast<T>(Input(i, 0));
        const auto b = std::bit_cast<T>(Input(i, 1));
        auto ab = TRIPOD_CALL(make_, 2, a, b);
        const auto ba = TRIPOD_CALL(__halves2, 2, b, a);
        const decltype(ab) ac(b, std::bit_cast<T>(Input(i, 2)));
        TRIPOD_BOTH(__hadd, __hadd2), TRIPOD_BOTH(__hadd_rn, __hadd2_rn),
            TRIPOD_BOTH(__hadd_sat, __hadd2_sat);
        TRIPOD_BOTH(__hsub, __hsub2), TRIPOD_BOTH(__hsub_rn, __hsub2_rn),
            TRIPOD_BOTH(__hsub_sat, __hsub2_sat);
        TRIPOD_BOTH(__hmul, __hmul2), TRIPOD_BOTH(__hmul_rn, __hmul2_rn),
            TRIPOD_BOTH(__hmul_sat, __hmul2_sat);
        TRIPOD_BOTH(__hdiv, __h2div);
        TRIPOD_BOTH(__hmin, __hmin2), TRIPOD_BOTH(__hmin_nan, __hmin2_nan),
            TRIPOD_BOTH(__hmax, __hmax2), TRIPOD_BOTH(__hmax_nan, __hmax2_nan);
        TRIPOD_OPERATOR(+), TRIPOD_OPERATOR(-), TRIPOD_OPERATOR(*), TRIPOD_OPERATOR(/);
        TRIPOD_COMPARE(eq), TRIPOD_COMPARE(equ), TRIPOD_COMPARE(ne), TRIPOD_COMPARE(neu),
            TRIPOD_COMPARE(lt), TRIPOD_COMPARE(ltu);
        TRIPOD_COMPARE(le), TRIPOD_COMPARE(leu), TRIPOD_COMPARE(gt), TRIPOD_COMPARE(gtu),
            TRIPOD_COMPARE(ge), TRIPOD_COMPARE(geu);
        TRIPOD_RELATION(==), TRIPOD_RELATION(!=), TRIPOD_RELATION(<), TRIPOD_RELATION(<=),
            TRIPOD_RELATION(>), TRIPOD_RELATION(>=);
        record(__habs(a), __habs2(ab), __hneg(a), __hneg2(ab), +a, +ab, -a, -ab, __hisnan2(ab));
        record(a++, (ab++).x), record(++a, (++ab).x), record(a--, (ab--).x), record(--a, (--ab).x);
      },
      [](unsigned i, Expected& expect) {
        using Real = long double;
        const NarrowFormat format = kFormat<T>;
        const auto rounded = [&](auto... values) { expect(format.Encode(values)...); };
        Real a = format.Decode(Input(i, 0));
        const Real b = format.Decode(Input(i, 1));
        const Real c = format.Decode(Input(i, 2));
        const auto both = [&](auto f) { rounded(f(a, b), f(a, b), f(b, a)); };
        const auto variants = [&](auto f) {
          both(f), both(f), both([&](Real x, Real y) { return Clamped(format, f(x, y)); });
        };
        variants(std::plus()), variants(std::minus()), variants(std::multiplies()),
            both(std::divides());
        for (const bool greatest : {false, true}) {
          both([&](Real x, Real y) { return Extreme(x, y, greatest); });
          both([&](Real x, Real y) {
            return std::isunordered(x, y) ? NAN : Extreme(x, y, greatest);
          });
        }
        const auto operators = [&](auto... f) { ((both(f), rounded(f(a, b), f(a, b))), ...); };
        operators(std::plus(), std::minus(), std::multiplies(), std::divides());
        const auto compare = [&](auto f) {
          const bool low = f(a, b);
          const bool high = f(b, c);
          const bool low_or_nan = low || std::isunordered(a, b);
          const bool high_or_nan = high || std::isunordered(b, c);
          expect(low, low && high), rounded(low, high);
          expect(low_or_nan, kIsHalf<T> ? low && high : low_or_nan && high_or_nan);
          rounded(low_or_nan, high_or_nan);
        };
        compare(std::equal_to()), compare(std::not_equal_to()), compare(std::less());
        compare(std::less_equal()), compare(std::greater()), compare(std::greater_equal());
        expect(a == b, a == b, a != b, a != b, a<b, false, a <= b, a == b, a> b, false, a >= b,
               a == b);
        rounded(std::abs(a), std::abs(a), std::abs(b), -a, -a, -b, a, a, b, -a, -a, -b,
                std::isnan(a), std::isnan(b));
        for (const int step : {1, -1}) {
          rounded(a, a);
          for (int twice = 0; twice < 2; ++twice) a = format.Decode(format.Encode(a + step));
          rounded(a, a);
        }
      });
}

TYPED_TEST(NarrowFloats, PairsAreMadeAndTakenApart) {
  using T = TypeParam;
  ExpectRecordsOnBothSides(
      1, 32,
      [](unsigned i, Record& plain) {
        NarrowRecord<T> record{plain};
        const auto x = static_cast<float>(i);
        const auto first = TRIPOD_CALL(__floats2, 2_rn, x, -x);
        const auto second = TRIPOD_CALL(__float22, 2_rn, make_float2(0.5F, 3));
        record(first, second, TRIPOD_CALL(__float2, 2_rn, x), TRIPOD_CALL(__, 22float2, first),
               __low2float(first), __high2float(first));
        record(TRIPOD_CALL(__low2, , first), TRIPOD_CALL(__high2, , first),
               TRIPOD_CALL(__low2, 2, first), TRIPOD_CALL(__high2, 2, first));
        record(TRIPOD_CALL(__lows2, 2, first, second), TRIPOD_CALL(__highs2, 2, first, second),
               __lowhigh2highlow(first));
      },
      [](unsigned i, Expected& expect) {
        const auto rounded = [&](auto... values) { expect(kFormat<T>.Encode(values)...); };
        const auto x = static_cast<float>(i);
        rounded(x, -x, 0.5, 3, x, x), expect(x, -x, x, -x);
        rounded(x, -x, x, x, -x, -x, x, 0.5, -x, 3, -x, x);
      });
}

template <typename T, typename Raw, typename Pair, typename PairRaw, typename Native,
          typename NativePair>
__device__ void RecordRawForms(Pair pair, Record& record) {
  const Raw raw = pair.x;
  volatile T shaky;
  T steady;
  shaky = raw;
  steady = static_cast<Raw>(shaky);
  Pair assigned;
  assigned = static_cast<PairRaw>(pair);
  volatile Raw shaky_raw;
  shaky_raw.x = raw.x;
  shaky = static_cast<volatile Raw&&>(shaky_raw);
  const NativePair native = Pair(static_cast<PairRaw>(assigned));
  record(steady, T(static_cast<Raw>(shaky)), T(Native{native.y}), Pair(native).y);
}

TEST(NarrowFloatForms, KeepTheirBits) {
  ExpectRecords(
      1, 1, 24,
      [] __device__(unsigned, Record& record) {
        RecordRawForms<__half, __half_raw, __half2, __half2_raw, _Float16, _Float16_2>(
            __half2half2(HIPRT_ONE_FP16), record);
        const __hip_bfloat162 pair = __bfloat162bfloat162(HIPRT_ONE_BF16);
        RecordRawForms<__hip_bfloat16, __hip_bfloat16_raw, __hip_bfloat162, __hip_bfloat162_raw,
                       __bf16, __bf16_2>(pair, record);
        record(static_cast<float2>(pair).y, __hisinf2({HIPRT_INF_FP16, HIPRT_MAX_NORMAL_FP16}));
        record(amd_mixed_dot(__half2(2, 3), __half2(4, 5), 1, false),
               amd_mixed_dot(__half2(2, 3), __half2(4, 5), 1, true));
      },
      [](unsigned, Expected& expect) {
        expect(0x3c00, 0x3c00, 0x3c00, 0x3c00, 0x3f80, 0x3f80, 0x3f80, 0x3f80, 1.0F, 0x3c00, 24.0F,
               1.0F);
      });
}

// From 8,192 on, a factor is 1.5 times a power of two, so that many products are ties that only a
// small addend decides. Some results are subnormal.
__host__ __device__ uint16_t FmaInput(bool is_half, unsigned i, unsigned which) {
  const uint16_t any = Input(i, which);
  const unsigned one = is_half ? 0x400 : 0x80;
  if (i < 8192 || which == 1) return any;
  return which == 0 ? (any & -one) | one / 2 : (any & 0x8000) | (i / 2 % 4);
}

TYPED_TEST(NarrowFloats, FuseWithOneRounding) {
  using T = TypeParam;
  ExpectRecords(
      128, 128, 8,
      [] __device__(unsigned i, Record& plain) {
        using Native = std::conditional_t<kIsHalf<T>, _Float16, __bf16>;
        const auto input = [&](unsigned which) {
          return std::bit_cast<T>(FmaInput(kIsHalf<T>, i, which));
        };
        const auto pair = [&](unsigned low, unsigned high) {
          return TRIPOD_CALL(make_, 2, input(low), input(high));
        };
        NarrowRecord<T>{plain}(__hfma(input(0), input(1), input(2)),
                               __hfma2(pair(0, 2), pair(1, 1), pair(2, 0)),
                               __hfma_sat(input(0), input(1), input(2)),
                               __hfma2_sat(pair(0, 2), pair(1, 1), pair(2, 0)).y);
        // Clang's own types.
        NarrowRecord<T>{plain}(T(static_cast<Native>(WholeNearATie(i))),
                               T(static_cast<Native>(NearATie<T>(8 * i) * (1 + 0x1p-40))));
      },
      [](unsigned i, Expected& expect) {
        const NarrowFormat format = kFormat<T>;
        const auto input = [&](unsigned which) {
          return format.Decode(FmaInput(kIsHalf<T>, i, which));
        };
        const long double low = ExactFma(input(0), input(1), input(2));
        const long double high = ExactFma(input(2), input(1), input(0));
        expect(format.Encode(low), format.Encode(low), format.Encode(high),
               format.Encode(Clamped(format, low)), format.Encode(Clamped(format, high)));
        expect(format.Encode(WholeNearATie(i)), format.Encode(NearATie<T>(8 * i) * (1 + 0x1p-40)));
      });
}

TYPED_TEST(NarrowFloats, AddAtomically) {
  using T = TypeParam;
  const Buffer<T> cells(6);
  auto tickets = OnDevice<float>(2, 100, [cells = cells.data()] __device__(unsigned i) {
    using Native = std::conditional_t<kIsHalf<T>, _Float16, __bf16>;
    const auto pair = TRIPOD_CALL(__floats2, 2_rn, 1, -0.5F);
    unsafeAtomicAdd(reinterpret_cast<std::remove_const_t<decltype(pair)>*>(cells), pair);
    __hip_atomic_fetch_add(reinterpret_cast<Native*>(&cells[4 + i % 2]), 2, __ATOMIC_RELAXED,
                           __HIP_MEMORY_SCOPE_AGENT);
    return static_cast<float>(unsafeAtomicAdd(&cells[3], T(1)));
  });
  std::ranges::sort(tickets);
  EXPECT_EQ(tickets, Tabulate(200, [](unsigned i) { return static_cast<float>(i); }));
  const std::vector<T> sums = cells.Read();
  EXPECT_EQ(std::vector<float>(sums.begin(), sums.end()),
            (std::vector<float>{200, -100, 0, 200, 200, 200}));
}

TYPED_TEST(NarrowFloats, AddingAPairAtomicallyGivesTheOldHalves) {
  using T = TypeParam;
  using Pair = std::conditional_t<kIsHalf<T>, __half2, __hip_bfloat162>;
  const Buffer<Pair> cell(1);
  auto tickets = OnDevice<std::array<float, 2>>(2, 50, [cell = cell.data()] __device__(unsigned) {
    const Pair old = unsafeAtomicAdd(cell, TRIPOD_CALL(__floats2, 2_rn, 1, -2));
    return std::array<float, 2>{old.x, old.y};
  });
  for (const int half : {0, 1}) {
    std::ranges::sort(tickets, {}, [&](const auto& each) { return std::abs(each[half]); });
    for (int i = 0; i < 100; ++i) EXPECT_EQ(tickets[i][half], half == 0 ? i : -2 * i);
  }
}

TYPED_TEST(NarrowFloats, RoundToPairsThatLieFarApart) {
  using T = TypeParam;
  using Pair = std::conditional_t<kIsHalf<T>, __half2, __hip_bfloat162>;
  const Buffer<Pair> pairs(5 * 40);
  OnDevice<int>(1, 40, [to = pairs.data()] __device__(unsigned i) {
    to[5 * i] =
        TRIPOD_CALL(__floats2, 2_rn, i, 2 * i) * to[5 * i + 1] + TRIPOD_CALL(__float2, 2_rn, i);
    return 0;
  });
  const std::vector<Pair> found = pairs.Read();
  for (unsigned i = 0; i < 40; ++i) EXPECT_EQ(static_cast<float>(found[5 * i].y), i);
}

TEST(PlainBfloat16, RoundsAndComputes) {
  using T = hip_bfloat16;
  ExpectRecordsOnBothSides(
      16, 32,
      [](unsigned i, Record& plain) {
        NarrowRecord<__hip_bfloat16> record{plain};
        const float tie = NearATie<T>(Input(i, 0));
        auto a = std::bit_cast<T>(Input(i, 0));
        const auto b = std::bit_cast<T>(Input(i, 1));
        record(T::round_to_bfloat16(tie), T::round_to_bfloat16(tie, T::truncate), std::isinf(a),
               std::isnan(a), std::iszero(a), a<b, a <= b, a> b, a >= b, a == b, a != b, +a, -a);
        T each[4] = {a, a, a, a};
        record(each[0] += b, each[1] -= b, each[2] *= b, each[3] /= b);
        a = 5.0F;
        record(a++), record(++a), record(a--), record(--a);
      },
      [](unsigned i, Expected& expect) {
        const NarrowFormat format = kFormat<T>;
        const float tie = NearATie<T>(Input(i, 0));
        const long double a = format.Decode(Input(i, 0));
        const long double b = format.Decode(Input(i, 1));
        expect(format.Encode(tie), format.Encode(tie, Rounding::kToZero), std::isinf(a),
               std::isnan(a), a == 0, a<b, a <= b, a> b, a >= b, a == b, a != b);
        for (const long double each : {a, -a, a + b, a - b, a * b, a / b, 5.0L, 7.0L, 7.0L, 5.0L})
          expect(format.Encode(each));
      });
}

// A wrapper whose way to float leads through __half, as Kokkos's does.
template <typename Given>
struct HalfWrapper {
  __host__ __device__ explicit operator Given() const { return value; }
  __host__ __device__ explicit operator float() const { return __half2float(__half(*this)); }

  __half value;
};

TEST(Half, AClassWithItsOwnConversionKeepsIt) {
  ExpectSameAsHost([] __host__ __device__(unsigned i) {
    const __half value = __float2half(static_cast<float>(i));
    return static_cast<float>(HalfWrapper<__half>{value}) +
           static_cast<float>(HalfWrapper<const __half&>{value});
  });
  EXPECT_EQ(static_cast<float>(HalfWrapper<__half>{__float2half(1.5F)}), 1.5F);
}

}  // namespace
}  // namespace tripod::conformance
