// Which overload a call takes, among HIP's and beside a program's own.

#include <hip/hip_bf16.h>
#include <hip/hip_bfloat16.h>
#include <hip/hip_fp16.h>

#include <algorithm>
#include <type_traits>

#include "conformance/records.h"

// ROCm lacks these, so programs define them. Each result shows whose was called.
// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming)
struct Cell {
  int value;
};
template <typename T>
static __device__ T __ldcs(const T* from) {
  return {from->value + 1};
}
static __device__ __half2 __hmax2(__half2 a, __half2 /*b*/) { return a; }
static __device__ __hip_bfloat16 __float2bfloat16_rn(float /*x*/) { return 7; }
static __device__ unsigned long min(unsigned long /*a*/, unsigned long /*b*/) { return 8; }
static float max(float /*a*/, float /*b*/) { return 9; }
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)

namespace tripod::conformance {
namespace {

enum Size : uint8_t { kTile = 16 };

template <typename Expected, typename T>
__host__ __device__ T Typed(T value) {
  static_assert(std::is_same_v<T, Expected>);
  return value;
}

TEST(Overloads, AProgramsOwnWin) {
  const Buffer<Cell> cell(std::vector<Cell>{{4}});
  ExpectRecords(
      1, 1, 4,
      [from = cell.data()] __device__(unsigned, Record& record) {
        record(__ldcs(from).value, static_cast<int>(__hmax2(__half2(6, 6), __half2(9, 9)).x),
               static_cast<int>(__float2bfloat16_rn(1)), min(1UL, 2UL));
      },
      [](unsigned, Expected& expect) { expect(5, 6, 7, 8); });
  EXPECT_EQ(max(1.0F, 2.0F), 9);
}

TEST(Overloads, MinAndMaxCompareAnyNumbersByValue) {
  ExpectRecordsOnBothSides(
      1, 10,
      [](unsigned i, Record& record) {
        const size_t huge = ~size_t{0} - i;
        const int near_zero = static_cast<int>(i) - 64;
        record(Typed<size_t>(min(huge, i)), Typed<size_t>(max(huge, near_zero)),
               Typed<long>(min(huge, near_zero)), Typed<int>(min(near_zero, 3U)),
               Typed<unsigned>(max(near_zero, 3U)), Typed<double>(min(near_zero, 0.5F)),
               Typed<float>(min(NAN, 2.0F)), Typed<size_t>(max(kTile, huge)));
        using std::min;
        record(Typed<long>(min(-2L, -1L)), Typed<long>(min<long>(i, 5)));
      },
      [](unsigned i, Expected& expect) {
        const int near_zero = static_cast<int>(i) - 64;
        expect(i, ~size_t{0} - i, near_zero, std::min(near_zero, 3), std::max(near_zero, 3),
               std::min<double>(near_zero, 0.5), 2.0F, ~size_t{0} - i, -2, std::min(i, 5U));
      });
}

TEST(Overloads, MinAndMaxOfOneTypeKeepIt) {
  ExpectRecords(
      1, 8, 4,
      [] __device__(unsigned i, Record& record) {
        const int row[8] = {};
        record(Typed<char>(min('c', static_cast<char>('a' + i))), max(&row[i], &row[3]) - row,
               static_cast<int>(Typed<__half>(max(__half(i), __half(5)))), max<short>(i, 2));
      },
      [](unsigned i, Expected& expect) {
        expect('a' + std::min(i, 2U), std::max(i, 3U), std::max(i, 5U), std::max(i, 2U));
      });
}

TEST(Overloads, MathKeepsItsArgumentsTypes) {
  ExpectRecords(
      1, 8, 9,
      [] __device__(unsigned i, Record& record) {
        const long large = -(1L << 40) - i;
        const auto x = static_cast<_Float16>(i);
        const __hip_bfloat16 square = i * i;
        int quotient = 0;
        record(Typed<long>(abs(large)), Typed<long long>(std::abs(large * 2LL)));
        record(static_cast<int>(Typed<_Float16>(pow(x, 3))),
               static_cast<int>(Typed<_Float16>(fma(x, x, x))));
        record(Typed<float>(sqrt(square)), isnan(square),
               Typed<double>(remquo(i, 4.0F, &quotient)));
        record(quotient, Typed<unsigned long long>(__bitextract_u64(i, 1, 2)));
      },
      [](unsigned i, Expected& expect) {
        expect((1L << 40) + i, (1L << 41) + 2L * i, i * i * i, i * i + i, static_cast<float>(i),
               false, std::remainder(i, 4), std::lrint(i / 4.0), i / 2);
      });
}

TEST(Overloads, NarrowFloatsTakeEnumerationsAndOtherFloats) {
  ExpectRecordsOnBothSides(
      1, 5,
      [](unsigned i, Record& record) {
        const __half half = kTile;
        __hip_bfloat16 bfloat = kTile;
        record(static_cast<int>(half), static_cast<int>(bfloat));
        bfloat = hip_bfloat16(static_cast<float>(i));
        record(static_cast<double>(bfloat), static_cast<int>(__hadd_sat(0.5F, 2.0F)));
        __half2 pair(1, 2);
        __half one = 1;
        pair = {};
        one = {};
        record(static_cast<int>(pair.y + one));
      },
      [](unsigned i, Expected& expect) { expect(16, 16, static_cast<double>(i), 1, 0); });
}

TEST(Overloads, TheHostLoadsPairsOfHalves) {
  const __half2 pair(1, 2);
  EXPECT_TRUE(__ldg(&pair) == pair && __ldca(&pair) == pair && __ldcg(&pair) == pair);
}

}  // namespace
}  // namespace tripod::conformance
