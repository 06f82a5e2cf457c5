// Every vote, shuffle, match and reduction, in whole, partial and divergent warps.

#include <hip/hip_bf16.h>
#include <hip/hip_fp16.h>

#include <algorithm>
#include <bit>

#include "conformance/warp_model.h"

namespace tripod::conformance {
namespace {

// The mask of this lane's group of eight, so that calls with different masks run together.
__device__ uint64_t OwnEight() { return __activemask() & 0xffULL << __lane_id() / 8 * 8; }
uint64_t EightOf(const Company& c) {
  return c.Where([&](int lane) { return lane / 8 == c.lane / 8; });
}

TEST(WarpFunctions, VotesAndMasks) {
  ExpectInWarps(
      20,
      [] __device__(uint64_t value, Record& record) {
        const int rare = static_cast<int>(value % 9 == 0);
        __syncwarp();
        record(__ballot(rare), __ballot(!rare), __activemask(), __any(rare), __all(!rare), __all(1),
               __any(0));
        __syncwarp(OwnEight());
        record(__ballot_sync(OwnEight(), rare), __any_sync(OwnEight(), rare),
               __all_sync(OwnEight(), !rare));
#ifdef __HIP__
        record(__ballot64(rare), __lanemask_eq(), __lanemask_lt(), __lanemask_gt());
        record(__mbcnt_hi(static_cast<unsigned>(value >> 32),
                          __mbcnt_lo(static_cast<unsigned>(value), 100)));
#endif
      },
      [](const Company& c, Expected& expect) {
        const uint64_t rare = c.Where([&](int lane) { return c.ValueOf(lane) % 9 == 0; });
        expect(rare, c.active ^ rare, c.active, rare != 0, rare == 0, 1, 0);
        expect(rare & EightOf(c), (rare & EightOf(c)) != 0, (rare & EightOf(c)) == 0);
#ifdef __HIP__
        expect(rare, c.Where([&](int lane) { return lane == c.lane; }),
               c.Where([&](int lane) { return lane < c.lane; }),
               c.Where([&](int lane) { return lane > c.lane; }));
        expect(100 + std::popcount(c.value() % (uint64_t{1} << c.lane)));
#endif
      });
}

// Any bits but a NaN's, which records do not keep.
template <typename T>
__host__ __device__ T FromBits(uint64_t bits) {
  bits &= ~0x4000000040000000ULL;
  T value;
  memcpy(static_cast<void*>(&value), &bits, sizeof(T));
  return value;
}

template <typename T>
void ExpectShuffles() {
  ExpectInWarps(
      8 * 8,
      [] __device__(uint64_t value, Record& record) {
        const T own = FromBits<T>(value);
        const int operand = static_cast<int>(value % 5 == 0 ? value % 70 : value % 4);
        const uint64_t mask = __activemask();
        for (int width = 1; width <= warpSize; width *= 2) {
          record(__shfl(own, operand - 2, width), __shfl_up(own, operand, width),
                 __shfl_down(own, operand, width), __shfl_xor(own, operand, width));
          record(__shfl_sync(mask, own, 3, width), __shfl_up_sync(mask, own, 2, width),
                 __shfl_down_sync(mask, own, 1, width), __shfl_xor_sync(mask, own, 5, width));
        }
        record(__shfl(own, 35U), __shfl_up(own, 17), __shfl_down(own, 32), __shfl_xor(own, 16U));
      },
      [](const Company& c, Expected& expect) {
        const auto from = [&](int lane) {
          c.Has(lane) ? expect(FromBits<T>(c.ValueOf(lane))) : expect.Anything();
        };
        const auto all_four = [&](int width, int index, int up, int down, int mask) {
          const int start = c.lane / width * width;
          from(start + (index + 2 * width) % width);
          from(c.lane - up >= start ? c.lane - up : c.lane);
          from(c.lane + down < start + width ? c.lane + down : c.lane);
          from((c.lane ^ mask) < start + width ? c.lane ^ mask : c.lane);
        };
        const int operand = static_cast<int>(c.value() % 5 == 0 ? c.value() % 70 : c.value() % 4);
        for (int width = 1; width <= c.size; width *= 2) {
          all_four(width, operand - 2, operand, operand, operand);
          all_four(width, 3, 2, 1, 5);
        }
        all_four(c.size, 35, 17, 32, 16);
      });
}

template <typename T>
class Shuffles : public testing::Test {};
using ShuffledTypes =
    testing::Types<int, unsigned, long, unsigned long, long long, unsigned long long, float, double,
                   __half, __half2, __hip_bfloat16, __hip_bfloat162>;
TYPED_TEST_SUITE(Shuffles, ShuffledTypes);

TYPED_TEST(Shuffles, OfEveryWidth) { ExpectShuffles<TypeParam>(); }

TEST(WarpFunctions, Matches) {
  // The wide values differ only in their high halves.
  ExpectInWarps(
      12,
      [] __device__(uint64_t value, Record& record) {
        int all = -1;
        record(__match_any(static_cast<int>(value % 5)),
               __match_any(static_cast<double>(value % 3)), __match_any(value));
        record(__match_any_sync(OwnEight(), static_cast<float>(value % 2)));
        record(__match_all(7.5, &all));
        record(all);
        record(__match_all(value % 2 << 40, &all));
        record(all);
        record(__match_all_sync(OwnEight(), value % 11 == 0 ? 0 : 1 + __lane_id() / 8, &all));
        record(all);
      },
      [](const Company& c, Expected& expect) {
        const auto same = [&](auto key) {
          return c.Where([&](int lane) { return key(c.ValueOf(lane)) == key(c.value()); });
        };
        const auto all = [&](uint64_t lanes, uint64_t equal) {
          (lanes & equal) == lanes ? expect(lanes, 1) : expect(0, 0);
        };
        const uint64_t by_parity = same([](uint64_t x) { return x % 2; });
        expect(same([](uint64_t x) { return x % 5; }), same([](uint64_t x) { return x % 3; }),
               uint64_t{1} << c.lane);
        expect(by_parity & EightOf(c));
        all(c.active, c.active);
        all(c.active, by_parity);
        all(EightOf(c), same([](uint64_t x) { return x % 11 == 0; }));
      });
}

// Floats get small whole numbers, whose sums are exact in any order.
template <typename T>
__host__ __device__ T Term(uint64_t value) {
  if constexpr (std::is_integral_v<T>) return static_cast<T>(value | Hash(value) << 7 | value << 3);
  return static_cast<T>(static_cast<int>(value % 9) - 4);
}

template <typename T>
void ExpectReductions() {
  ExpectInWarps(
      12,
      [] __device__(uint64_t value, Record& record) {
        const T own = Term<T>(value);
        for (const uint64_t mask : {uint64_t{__activemask()}, OwnEight()}) {
          record(__reduce_add_sync(mask, own), __reduce_min_sync(mask, own),
                 __reduce_max_sync(mask, own));
          if constexpr (std::is_integral_v<T>) {
            record(__reduce_and_sync(mask, own), __reduce_or_sync(mask, ~own),
                   __reduce_xor_sync(mask, own));
          }
        }
      },
      [](const Company& c, Expected& expect) {
        using Wide = std::conditional_t<std::is_integral_v<T>, __int128, double>;
        for (const uint64_t mask : {c.active, EightOf(c)}) {
          const auto fold = [&](auto combine) {
            std::optional<Wide> total;
            for (int lane = 0; lane < c.size; ++lane) {
              const auto term = static_cast<Wide>(Term<T>(c.ValueOf(lane)));
              if ((mask >> lane & 1) != 0) total = total ? combine(*total, term) : term;
            }
            return static_cast<T>(*total);
          };
          expect(fold(std::plus()), fold(std::ranges::min), fold(std::ranges::max));
          if constexpr (std::is_integral_v<T>) {
            expect(fold(std::bit_and()), static_cast<T>(~fold(std::bit_and())),
                   fold(std::bit_xor()));
          }
        }
      });
}

template <typename T>
class Reductions : public testing::Test {};
#ifdef __NVCC__
using ReducedTypes = testing::Types<int, unsigned>;
#else
using ReducedTypes = testing::Types<int, unsigned, long long, unsigned long long, float, double,
                                    __half, __hip_bfloat16>;
#endif
TYPED_TEST_SUITE(Reductions, ReducedTypes);

TYPED_TEST(Reductions, OverAnyLanes) { ExpectReductions<TypeParam>(); }

TEST(WarpFunctions, SyncwarpOrdersSharedMemory) {
  const auto results = OnDevice<unsigned>(2, 128, [] __device__(unsigned i) {
    __shared__ unsigned cells[128];
    cells[threadIdx.x] = i;
    for (unsigned step = 1; step < 32; step *= 2) {
      __syncwarp();
      const unsigned other = cells[threadIdx.x ^ step];
      __syncwarp();
      cells[threadIdx.x] += other;
    }
    return cells[threadIdx.x];
  });
  EXPECT_EQ(results, Tabulate(256, [](unsigned i) { return i / 32 * 32 * 32 + 31 * 32 / 2; }));
}

}  // namespace
}  // namespace tripod::conformance
