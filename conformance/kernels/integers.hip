// The integer and bit intrinsics, against models that go bit by bit or use wider integers.

#include <algorithm>
#include <bit>

#include "conformance/records.h"

namespace tripod::conformance {
namespace {

// Edge values in all pairs, and then random ones of every length.
__host__ __device__ uint64_t Input(unsigned i, unsigned which) {
  const uint64_t edges[] = {
      0, 1, ~0ULL, 1ULL << 31, (1ULL << 31) - 1, 1ULL << 63, (1ULL << 63) - 1, 1ULL << 23};
  if (i < 512) return edges[i >> 3 * which & 7];
  return Hash(3 * i + which) >> (i % 3 == 0 ? Hash(i) % 64 : 0);
}

uint64_t Reversed(uint64_t x, int bits) {
  uint64_t reversed = 0;
  for (int bit = 0; bit < bits; ++bit) reversed = 2 * reversed + (x >> bit & 1);
  return reversed;
}

int NthSetBit(uint64_t mask, int base, int offset) {
  if (offset == 0) return (mask >> base & 1) != 0 ? base : -1;
  for (int left = std::abs(offset); base >= 0 && base < 64; base += offset > 0 ? 1 : -1) {
    if ((mask >> base & 1) != 0 && --left == 0) return base;
  }
  return -1;
}

template <typename T>
T Inserted(T x, T field, int offset, int width) {
  for (int bit = 0; bit < width && offset + bit < 8 * static_cast<int>(sizeof(T)); ++bit) {
    x = (x & ~(T{1} << (offset + bit))) | (field >> bit & 1) << (offset + bit);
  }
  return x;
}

TEST(Integers, BitsAreCountedFoundAndMoved) {
  ExpectRecords(
      16, 128, 32,
      [] __device__(unsigned i, Record& record) {
        const unsigned long long wide = Input(i, 0);
        const auto x = static_cast<unsigned>(wide);
        const auto y = static_cast<unsigned>(Input(i, 1));
        const unsigned n = i % 67;
        const int offset = static_cast<int>(i % 23) - 11;
        record(__popc(x), __popcll(wide), __clz(x), __clzll(wide), __brev(x), __brevll(wide));
        record(__ffs(x), __ffs(static_cast<int>(x)), __ffsll(wide),
               __ffsll(static_cast<long long>(wide)), __ffsll(uint64_t{wide}),
               __ffsll(static_cast<int64_t>(wide)));
        record(__fns(x, n % 32, offset));
#ifdef __HIP__
        record(__lastbit_u32_u64(wide), __fns32(wide, n % 32, offset),
               __fns64(wide, n % 64, offset));
        record(__bitextract_u32(x, n, i), __bitextract_u64(wide, n, i), __bitinsert_u32(x, y, n, i),
               __bitinsert_u64(wide, y, n, i));
#endif
        record(__funnelshift_l(x, y, n), __funnelshift_lc(x, y, n), __funnelshift_r(x, y, n),
               __funnelshift_rc(x, y, n));
        record(__byte_perm(x, y, static_cast<unsigned>(Hash(i))));
      },
      [](unsigned i, Expected& expect) {
        const uint64_t wide = Input(i, 0);
        const auto x = static_cast<uint32_t>(wide);
        const auto y = static_cast<uint32_t>(Input(i, 1));
        const int n = static_cast<int>(i % 67);
        const int offset = static_cast<int>(i % 23) - 11;
        expect(std::popcount(x), std::popcount(wide), std::countl_zero(x), std::countl_zero(wide),
               Reversed(x, 32), Reversed(wide, 64));
        for (const uint64_t each : {uint64_t{x}, uint64_t{x}, wide, wide, wide, wide})
          expect(NthSetBit(each, 0, 1) + 1);
        expect(NthSetBit(x, n % 32, offset));
#ifdef __HIP__
        expect(static_cast<unsigned>(NthSetBit(wide, 0, 1)), NthSetBit(x, n % 32, offset),
               NthSetBit(wide, n % 64, offset));
        const int width = static_cast<int>(i);
        expect(Inserted<uint32_t>(0, x >> n % 32, 0, width % 32),
               Inserted<uint64_t>(0, wide >> n % 64, 0, width % 64),
               Inserted(x, y, n % 32, width % 32), Inserted<uint64_t>(wide, y, n % 64, width % 64));
#endif
        const uint64_t both = uint64_t{y} << 32 | x;
        expect(both << n % 32 >> 32, both << std::min(n, 32) >> 32,
               static_cast<uint32_t>(both >> n % 32),
               static_cast<uint32_t>(both >> std::min(n, 32)));
        uint32_t permuted = 0;
        for (int byte = 3; byte >= 0; --byte)
          permuted = permuted << 8 | static_cast<uint8_t>(both >> 8 * (Hash(i) >> 4 * byte & 7));
        expect(permuted);
      });
}

int64_t Field(uint32_t word, int start, int bits, bool is_signed) {
  const int64_t field = (word >> start) % (int64_t{1} << bits);
  return is_signed && field >> (bits - 1) != 0 ? field - (int64_t{1} << bits) : field;
}

TEST(Integers, ArithmeticDoesNotOverflow) {
  ExpectRecords(
      16, 128, 24,
      [] __device__(unsigned i, Record& record) {
        const auto x = static_cast<unsigned>(Input(i, 0));
        const auto y = static_cast<unsigned>(Input(i, 1));
        const auto z = static_cast<unsigned>(Input(i, 2));
        const int a = static_cast<int>(x);
        const int b = static_cast<int>(y);
        const int c = static_cast<int>(z);
        record(__hadd(a, b), __rhadd(a, b), __uhadd(x, y), __urhadd(x, y), __mul24(a, b),
               __umul24(x, y));
        record(__mulhi(a, b), __umulhi(x, y), __mul64hi(Input(i, 0), Input(i, 1)),
               __umul64hi(Input(i, 0), Input(i, 1)));
        record(__sad(a, b, z), __usad(x, y, z), abs(a | 1), labs(long{a}), llabs(a * 2LL));
#ifdef __HIP__
        const bool saturate = i % 2 == 0;
        record(amd_mixed_dot(std::bit_cast<short2>(x), std::bit_cast<short2>(y), c, saturate),
               amd_mixed_dot(std::bit_cast<ushort2>(x), std::bit_cast<ushort2>(y), z, saturate),
               amd_mixed_dot(std::bit_cast<char4>(x), std::bit_cast<char4>(y), c, saturate),
               amd_mixed_dot(std::bit_cast<uchar4>(x), std::bit_cast<uchar4>(y), z, saturate),
               amd_mixed_dot(a, b, c, saturate), amd_mixed_dot(x, y, z, saturate));
#endif
      },
      [](unsigned i, Expected& expect) {
        const auto input = [&](unsigned which, int bits, bool is_signed) {
          return Field(static_cast<uint32_t>(Input(i, which)), 0, bits, is_signed);
        };
        const int64_t x = input(0, 32, false);
        const int64_t y = input(1, 32, false);
        const int64_t a = input(0, 32, true);
        const int64_t b = input(1, 32, true);
        expect((a + b) >> 1, (a + b + 1) >> 1, (x + y) / 2, (x + y + 1) / 2,
               static_cast<int>(input(0, 24, true) * input(1, 24, true)),
               static_cast<int>(input(0, 24, false) * input(1, 24, false)));
        const __int128 product =
            __int128{static_cast<int64_t>(Input(i, 0))} * static_cast<int64_t>(Input(i, 1));
        expect(a * b >> 32, static_cast<uint64_t>(x) * y >> 32, static_cast<int64_t>(product >> 64),
               static_cast<uint64_t>(__uint128_t{Input(i, 0)} * Input(i, 1) >> 64));
        expect(static_cast<uint32_t>(std::abs(a - b) + Input(i, 2)),
               static_cast<uint32_t>(std::abs(x - y) + Input(i, 2)), std::abs(a | 1), std::abs(a),
               std::abs(2 * a));
#ifdef __HIP__
        for (const int bits : {16, 8, 4}) {
          for (const bool is_signed : {true, false}) {
            int64_t sum = input(2, 32, is_signed);
            for (int start = 0; start < 32; start += bits)
              sum += Field(x, start, bits, is_signed) * Field(y, start, bits, is_signed);
            if (i % 2 == 0)
              sum = std::clamp<int64_t>(sum, is_signed ? INT32_MIN : 0,
                                        is_signed ? int64_t{INT32_MAX} : UINT32_MAX);
            expect(Field(static_cast<uint32_t>(sum), 0, 32, is_signed));
          }
        }
#endif
      });
}

template <typename A, typename B>
__host__ __device__ void RecordExtremes(unsigned i, Record& record) {
  const auto a = static_cast<A>(static_cast<int64_t>(Input(i, 0)));
  const auto b = static_cast<B>(static_cast<int64_t>(Input(i, 1)));
  record(min(a, b), max(a, b));
}

template <typename A, typename B>
void ExpectExtremes(unsigned i, Expected& expect) {
  using Common = std::common_type_t<A, B>;
  const auto a = static_cast<A>(static_cast<int64_t>(Input(i, 0)));
  const auto b = static_cast<B>(static_cast<int64_t>(Input(i, 1)));
#ifndef __NVCC__
  // HIP compares by value, where CUDA converts first.
  if constexpr (std::is_signed_v<A> != std::is_signed_v<B>) {
    expect(static_cast<int64_t>(std::min<__int128>(a, b)),
           static_cast<uint64_t>(std::max<__int128>(a, b)));
    return;
  }
#endif
  expect(std::min<Common>(a, b), std::max<Common>(a, b));
}

#define TRIPOD_PAIRS(function, A, B, to) \
  function<A, A>(i, to), function<A, B>(i, to), function<B, A>(i, to), function<B, B>(i, to)
#define TRIPOD_ALL_PAIRS(function, to)                                                        \
  TRIPOD_PAIRS(function, int, unsigned, to), TRIPOD_PAIRS(function, long, unsigned long, to), \
      TRIPOD_PAIRS(function, long long, unsigned long long, to),                              \
      TRIPOD_PAIRS(function, float, double, to)

TEST(Integers, MinAndMaxTakeMixedTypes) {
  ExpectRecordsOnBothSides(
      8, 32,
      [] __host__
      __device__(unsigned i, Record& record) { TRIPOD_ALL_PAIRS(RecordExtremes, record); },
      [](unsigned i, Expected& expect) { TRIPOD_ALL_PAIRS(ExpectExtremes, expect); });
}

TEST(Division, OfLongIntegersByConstants) {
  for (const int64_t first :
       {int64_t{0}, int64_t{INT32_MAX} - 100, int64_t{-100}, INT64_MAX - 400}) {
    ExpectSameAsHost([first] __host__ __device__(unsigned i) {
      const int64_t value = first + i;
      const auto bits = static_cast<uint64_t>(value);
      return (value / 197 ^ value % 1000) + (bits / 12 ^ bits % INT32_MAX);
    });
  }
}

}  // namespace
}  // namespace tripod::conformance
