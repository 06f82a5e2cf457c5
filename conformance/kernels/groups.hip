// Cooperative groups.

#include <hip/hip_cooperative_groups.h>

#include <bit>

#include <algorithm>

#include "conformance/warp_model.h"

namespace tripod::conformance {
namespace {

namespace cg = cooperative_groups;

#ifdef __HIP__
__device__
__attribute__((noinline)) void RecordAnyGroup(const cg::thread_group& group, Record& record) {
  group.sync();
  record(group.thread_rank(), group.size(), group.num_threads(), group.is_valid());
}

TEST(Groups, ABlockAndItsTilesKnowTheirPlaces) {
  constexpr unsigned kBlock = 5 * 3 * 10;
  ExpectRecords(
      dim3(2, 3), dim3(5, 3, 10), 48,
      [] __device__(unsigned, Record& record) {
        const cg::thread_block block = cg::this_thread_block();
        block.sync();
        record(cg::thread_rank(block), cg::group_size(block), cg::is_valid(block),
               block.group_index().y, block.thread_index().z, block.group_dim().x);
        const cg::grid_group grid = cg::this_grid();
        record(grid.thread_rank(), grid.size(), grid.group_dim().y, grid.is_valid());
        RecordAnyGroup(block, record);
        RecordAnyGroup(cg::this_thread(), record);
        RecordAnyGroup(cg::tiled_partition(block, 16), record);
        RecordAnyGroup(cg::tiled_partition(cg::tiled_partition(block, 16), 4), record);
        const cg::thread_block_tile<32> tile = cg::tiled_partition<32>(block);
        const auto quad = cg::tiled_partition<4>(tile);
        cg::sync(quad);
        record(tile.thread_rank(), tile.size(), tile.num_threads(), tile.meta_group_rank(),
               tile.meta_group_size(), quad.meta_group_rank());
        RecordAnyGroup(cg::tiled_partition(tile, 8), record);
      },
      [](unsigned i, Expected& expect) {
        const unsigned rank = i % kBlock;
        const auto tile = [&](unsigned size) {
          const unsigned count = std::min(size, kBlock - rank / size * size);
          expect(rank % size, count, count, true);
        };
        expect(rank, kBlock, true, i / kBlock / 2, rank / 15, 5, i, 6 * kBlock, 3, false);
        expect(rank, kBlock, kBlock, true), tile(1), tile(16), tile(4);
        expect(rank % 32, 32, 32, rank / 32, 5, rank % 32 / 4), tile(8);
      });
}

TEST(Groups, KnowTheirKinds) {
  namespace kinds = cg::internal;
  ExpectRecords(
      2, 40, 9,
      [] __device__(unsigned, Record& record) {
        const cg::thread_block block = cg::this_thread_block();
        const auto tile = cg::tiled_partition<8>(block);
        const cg::thread_block_tile<8> any_parent = tile;
        record(block.cg_type(), cg::this_grid().cg_type(), cg::this_multi_grid().cg_type(),
               tile.cg_type(), cg::tiled_partition(cg::coalesced_threads(), 2).cg_type());
        record(decltype(tile)::meta_group_rank(), decltype(tile)::meta_group_size(),
               any_parent.meta_group_rank(), any_parent.meta_group_size());
      },
      [](unsigned i, Expected& expect) {
        expect(kinds::cg_workgroup, kinds::cg_grid, kinds::cg_multi_grid, kinds::cg_tiled_group,
               kinds::cg_coalesced_group, i % 40 / 8, 5, i % 40 / 8, 5);
      });
}

TEST(MultiGrids, AreTheOneGridAndNotValid) {
  ExpectRecords(
      3, 40, 5,
      [] __device__(unsigned, Record& record) {
        const cg::multi_grid_group all = cg::this_multi_grid();
        record(all.num_grids(), all.grid_rank(), all.size(), all.thread_rank(), all.is_valid());
      },
      [](unsigned i, Expected& expect) { expect(1, 0, 120, i, false); });
}

__global__ void SyncAllGrids() { cg::this_multi_grid().sync(); }

TEST(MultiGridsDeathTest, CannotBeLaunchedOrSync) {
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  hipLaunchParams launch = {reinterpret_cast<void*>(SyncAllGrids), 1, 1, nullptr, 0, nullptr};
  EXPECT_EQ(Properties().cooperativeMultiDeviceLaunch, 0);
  EXPECT_EQ(hipLaunchCooperativeKernelMultiDevice(&launch, 1, 0), hipErrorNotSupported);
  EXPECT_EQ(hipGetLastError(), hipErrorNotSupported);
  const auto fails = [] {
    SyncAllGrids<<<1, 1>>>();
    return hipDeviceSynchronize() == hipErrorAssert;
  };
  EXPECT_EXIT(std::exit(fails() ? 0 : 1), testing::ExitedWithCode(0), "KernelMultiDevice");
}
#endif

template <typename Group>
__device__ void RecordCollectives(const Group& group, uint64_t value, Record& record) {
  int all = -1;
  record(group.shfl(value, 2), group.shfl_down(value, 3), group.shfl_up(value, 1));
  record(group.ballot(value % 2), group.any(value % 5 == 0), group.all(value % 5),
         group.match_any(value % 3));
  record(group.match_all(value % 7 == 0, all));
  record(all);
}

// `members` are the group's lanes in order. A shuffle wraps around at `size`.
void ExpectCollectives(const Company& c, const std::vector<int>& members, size_t size,
                       Expected& expect) {
  const size_t rank = std::ranges::find(members, c.lane) - members.begin();
  for (const size_t source :
       {2 % size, rank + 3 < size ? rank + 3 : rank, rank == 0 ? 0 : rank - 1}) {
    source < members.size() ? expect(c.ValueOf(members[source])) : expect.Anything();
  }
  const auto ranks = [&](auto holds) {
    uint64_t bits = 0;
    for (size_t k = 0; k < members.size(); ++k) bits |= uint64_t{holds(c.ValueOf(members[k]))} << k;
    return bits;
  };
  const uint64_t fives = ranks([](uint64_t x) { return x % 5 == 0; });
  const uint64_t everyone = ranks([](uint64_t) { return true; });
  const bool all =
      ranks([&](uint64_t x) { return (x % 7 == 0) == (c.value() % 7 == 0); }) == everyone;
  expect(ranks([](uint64_t x) { return x % 2 != 0; }), fives != 0, fives == 0,
         ranks([&](uint64_t x) { return x % 3 == c.value() % 3; }));
  expect(all ? everyone : 0, all);
}

std::vector<int> LanesOf(uint64_t mask) {
  std::vector<int> lanes;
  for (; mask != 0; mask &= mask - 1) lanes.push_back(std::countr_zero(mask));
  return lanes;
}

template <unsigned kSize>
void ExpectTiles() {
  constexpr unsigned kThreads = 150;
  const int size = static_cast<int>(Lanes());
  ExpectRecords(
      1, kThreads, 12,
      [] __device__(unsigned i, Record& record) {
        const auto tile = cg::tiled_partition<kSize>(cg::this_thread_block());
        if (tile.meta_group_rank() % 3 == 1) return;
        RecordCollectives(tile, Hash(i), record);
        record(tile.shfl_xor(i, kSize > 1), cg::binary_partition(tile, i % 2 == 0).size());
      },
      [&](unsigned i, Expected& expect) {
        if (i / kSize % 3 == 1) return;
        const Company c = {size, static_cast<int>(i % size), ~uint64_t{0}, i - i % size};
        const auto members = LanesOf(c.Where([&](int lane) {
          return lane / kSize == c.lane / kSize && c.seed_of_first + lane < kThreads;
        }));
        ExpectCollectives(c, members, kSize, expect);
        expect(i ^ (kSize > 1), (members.size() + 1) / 2);
      });
}

TEST(Groups, TilesShuffleVoteAndMatch) {
  ExpectTiles<1>();
  ExpectTiles<4>();
  ExpectTiles<32>();
#ifdef __HIP__
  if (Lanes() == 64) ExpectTiles<64>();
#endif
}

TEST(Groups, CoalescedThreadsAndTheirParts) {
  ExpectInWarps(
      3 * 13,
      [] __device__(uint64_t value, Record& record) {
        const cg::coalesced_group all = cg::coalesced_threads();
        for (const cg::coalesced_group& group :
             {all, cg::tiled_partition(all, 4), cg::binary_partition(all, value % 4 == 0)}) {
          record(group.thread_rank(), group.size(), group.meta_group_rank(),
                 group.meta_group_size());
          RecordCollectives(group, value, record);
        }
      },
      [](const Company& c, Expected& expect) {
        const auto rank_in = [&](uint64_t mask, int lane) {
          return std::popcount(mask % (uint64_t{1} << lane));
        };
        const auto group = [&](uint64_t mask, int part, int parts) {
          expect(rank_in(mask, c.lane), std::popcount(mask), part, parts);
          ExpectCollectives(c, LanesOf(mask), std::popcount(mask), expect);
        };
        const int part = rank_in(c.active, c.lane) / 4;
        group(c.active, 0, 1);
        group(c.Where([&](int lane) { return rank_in(c.active, lane) / 4 == part; }), part,
              (std::popcount(c.active) + 3) / 4);
        group(c.Where([&](int lane) { return (c.ValueOf(lane) % 4 == 0) == (c.value() % 4 == 0); }),
              0, 1);
      });
}

// Each iteration hands every value to the thread at the other end of the grid, and one further.
__global__ void Rotate(unsigned* cells, unsigned iterations) {
  __shared__ unsigned kept[96];
  const cg::grid_group grid = cg::this_grid();
  const unsigned rank = grid.thread_rank();
  kept[threadIdx.x] = grid.is_valid() ? rank : 0;
  for (unsigned iteration = 0; iteration < iterations; ++iteration) {
    cells[rank] = kept[threadIdx.x];
    grid.sync();
    kept[threadIdx.x] = cells[(rank + grid.size() / 2 + 1) % grid.size()];
    static_cast<const cg::thread_group&>(grid).sync();
  }
  cells[rank] = kept[threadIdx.x];
}

unsigned MostBlocks(const void* kernel, int threads) {
  int each = 0;
  EXPECT_OK(hipOccupancyMaxActiveBlocksPerMultiprocessor(&each, kernel, threads, 0));
  return each * Properties().multiProcessorCount;
}

TEST(Grids, SyncWhenAllBlocksFit) {
  const auto* kernel = reinterpret_cast<const void*>(Rotate);
  const unsigned most = MostBlocks(kernel, 96);
  const Buffer<unsigned> cells(96 * most);
  unsigned* data = cells.data();
  unsigned iterations = 25;
  void* arguments[] = {static_cast<void*>(&data), &iterations};
  for (const dim3 grid : {dim3(1), dim3(1, 3, 2), dim3(most)}) {
    const unsigned size = 96 * Volume(grid);
    ASSERT_OK(hipLaunchCooperativeKernel(kernel, grid, 96, arguments, 0, nullptr));
    std::vector<unsigned> results = cells.Read();
    results.resize(size);
    EXPECT_EQ(results,
              Tabulate(size, [&](unsigned i) { return (i + iterations * (size / 2 + 1)) % size; }));
  }
  EXPECT_EQ(hipLaunchCooperativeKernel(kernel, most + 1, 96, arguments, 0, nullptr),
            hipErrorCooperativeLaunchTooLarge);
}

__global__ void CountDown(unsigned* turn) {
  while (atomicCAS(turn, gridDim.x - 1 - blockIdx.x, gridDim.x - blockIdx.x) !=
         gridDim.x - 1 - blockIdx.x) {
  }
}

TEST(Grids, ACooperativeBlockMayWaitForALaterOne) {
  const auto* kernel = reinterpret_cast<const void*>(CountDown);
  const unsigned blocks = std::min(MostBlocks(kernel, 1), 200U);
  const Buffer<unsigned> turn(1);
  unsigned* data = turn.data();
  void* arguments[] = {static_cast<void*>(&data)};
  ASSERT_OK(hipLaunchCooperativeKernel(kernel, blocks, 1, arguments, 0, nullptr));
  EXPECT_EQ(turn.Read()[0], blocks);
}

TEST(GridsDeathTest, AnOrdinaryLaunchCannotSync) {
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  const auto fails = [] {
    Rotate<<<2, 96>>>(Buffer<unsigned>(192).data(), 0);
    unsigned* cells = nullptr;
    if (hipMalloc(&cells, 1024) != hipSuccess) return false;
    Rotate<<<2, 96>>>(cells, 1);
    return hipDeviceSynchronize() == hipErrorAssert;
  };
  EXPECT_EXIT(std::exit(fails() ? 0 : 1), testing::ExitedWithCode(0), "hipLaunchCooperativeKernel");
}

}  // namespace
}  // namespace tripod::conformance
