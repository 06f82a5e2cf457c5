// Clang's scoped atomics, fences, and messages between blocks.

#include "conformance/records.h"

namespace tripod::conformance {
namespace {

#ifdef __HIP__
template <int kOrder, int kScope, typename T>
__device__ void UseScopedBuiltins(T* cell, Record& record) {
  constexpr int kLoad = kOrder == __ATOMIC_ACQ_REL ? __ATOMIC_ACQUIRE : kOrder;
  constexpr int kStore = kOrder == __ATOMIC_ACQ_REL ? __ATOMIC_RELEASE : kOrder;
  __hip_atomic_store(cell, 12, kStore, kScope);
  record(__hip_atomic_fetch_add(cell, 5, kOrder, kScope));
  record(__hip_atomic_fetch_sub(cell, 20, kOrder, kScope));
  record(__hip_atomic_fetch_max(cell, 9, kOrder, kScope));
  record(__hip_atomic_fetch_min(cell, -2, kOrder, kScope));
  record(__hip_atomic_exchange(cell, 6, kOrder, kScope));
  T expected = 7;
  record(__hip_atomic_compare_exchange_strong(cell, &expected, 1, kOrder, kLoad, kScope));
  while (
      !__hip_atomic_compare_exchange_weak(cell, &expected, 2 * expected, kOrder, kLoad, kScope)) {
  }
  record(__hip_atomic_load(cell, kLoad, kScope));
  if constexpr (std::is_integral_v<T>) {
    record(__hip_atomic_fetch_and(cell, 10, kOrder, kScope));
    record(__hip_atomic_fetch_or(cell, 3, kOrder, kScope));
    record(__hip_atomic_fetch_xor(cell, 6, kOrder, kScope));
    record(__scoped_atomic_fetch_nand(cell, 4, kOrder, __MEMORY_SCOPE_DEVICE));
    record(__atomic_add_fetch(cell, 1, kOrder));
  }
}

template <typename T>
class ScopedAtomics : public testing::Test {};
using ScopedTypes = testing::Types<signed char, short, int, long, float, double>;
TYPED_TEST_SUITE(ScopedAtomics, ScopedTypes);

// Each thread has its own cell, next to the others'.
TYPED_TEST(ScopedAtomics, WorkInEveryOrderAndScope) {
  using T = TypeParam;
  const Buffer<T> cells(128);
  ExpectRecords(
      2, 64, 60,
      [cells = cells.data()] __device__(unsigned i, Record& record) {
        __shared__ T shared[64];
        UseScopedBuiltins<__ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_SINGLETHREAD>(&cells[i], record);
        UseScopedBuiltins<__ATOMIC_SEQ_CST, __HIP_MEMORY_SCOPE_WAVEFRONT>(&cells[i], record);
        UseScopedBuiltins<__ATOMIC_ACQ_REL, __HIP_MEMORY_SCOPE_WORKGROUP>(&shared[threadIdx.x],
                                                                          record);
        UseScopedBuiltins<__ATOMIC_ACQ_REL, __HIP_MEMORY_SCOPE_AGENT>(&cells[i], record);
        UseScopedBuiltins<__ATOMIC_SEQ_CST, __HIP_MEMORY_SCOPE_SYSTEM>(&cells[i], record);
      },
      [](unsigned, Expected& expect) {
        for (int i = 0; i < 5; ++i) {
          expect(T{12}, T{17}, T{-3}, T{9}, T{-2}, false, T{12});
          if (std::is_integral_v<T>) expect(12, 8, 11, 13, -4);
        }
      });
}
#endif

constexpr unsigned kBlocks = 200;
constexpr unsigned kThreads = 96;

// Each block adds to the row of the one before it, once that has raised its flag.
template <typename Await, typename Raise>
void ExpectMessagesArrive(Await await, Raise raise) {
  const Buffer<unsigned> rows(kBlocks * kThreads);
  const Buffer<unsigned> flags(kBlocks);
  OnDevice<int>(kBlocks, kThreads,
                [=, rows = rows.data(), flags = flags.data()] __device__(unsigned i) {
                  if (threadIdx.x == 0 && blockIdx.x != 0) await(&flags[blockIdx.x - 1]);
                  __syncthreads();
                  rows[i] = threadIdx.x + (blockIdx.x == 0 ? 0 : rows[i - kThreads]);
                  __syncthreads();
                  if (threadIdx.x == 0) raise(&flags[blockIdx.x]);
                  return 0;
                });
  EXPECT_EQ(rows.Read(), Tabulate(kBlocks * kThreads,
                                  [](unsigned i) { return (i / kThreads + 1) * (i % kThreads); }));
}

TEST(Messages, PassBetweenBlocksByFences) {
  ExpectMessagesArrive(
      [] __device__(unsigned* flag) {
        while (atomicOr(flag, 0) == 0) {
        }
        __threadfence();
      },
      [] __device__(unsigned* flag) {
        __threadfence();
        atomicExch(flag, 1);
      });
}

#ifdef __HIP__
TEST(Messages, PassBetweenBlocksByReleaseAndAcquire) {
  ExpectMessagesArrive(
      [] __device__(unsigned* flag) {
        while (__hip_atomic_load(flag, __ATOMIC_ACQUIRE, __HIP_MEMORY_SCOPE_AGENT) == 0) {
        }
      },
      [] __device__(unsigned* flag) {
        __hip_atomic_fetch_add(flag, 1, __ATOMIC_RELEASE, __HIP_MEMORY_SCOPE_AGENT);
      });
}
#endif

TEST(Messages, PassBetweenWarpsByABlockFence) {
  const auto results = OnDevice<int>(8, 128, [] __device__(unsigned) {
    __shared__ int message;
    __shared__ int flag;
    flag = 0;
    __syncthreads();
    if (threadIdx.x == 127) {
      message = static_cast<int>(blockIdx.x);
      __threadfence_block();
      atomicExch(&flag, 1);
    }
    if (threadIdx.x != 0) return -1;
    while (atomicAdd(&flag, 0) == 0) {
    }
    __threadfence_block();
    return message;
  });
  EXPECT_EQ(results, Tabulate(8 * 128, [](unsigned i) {
              return i % 128 == 0 ? static_cast<int>(i / 128) : -1;
            }));
}

TEST(Messages, TheLastBlockSeesAllTheOthers) {
  const Buffer<unsigned> parts(kBlocks + 2);
  OnDevice<int>(kBlocks, 1, [parts = parts.data()] __device__(unsigned i) {
    parts[i] = i;
    __threadfence();
    if (atomicInc(&parts[kBlocks], kBlocks) != kBlocks - 1) return 0;
    __threadfence();
    for (unsigned block = 0; block < kBlocks; ++block) parts[kBlocks + 1] += parts[block];
    return 0;
  });
  EXPECT_EQ(parts.Read().back(), kBlocks * (kBlocks - 1) / 2);
}

__host__ __device__ bool Stays(unsigned i) { return i < 64 || i >= 128; }

TEST(CountingBarriers, CountTheThreadsThatRemain) {
  for (const unsigned threads : {1U, 20U, 150U, 1024U}) {
    ExpectRecords(
        2, threads, 20,
        [] __device__(unsigned i, Record& record) {
          if (!Stays(threadIdx.x)) return;
          for (unsigned divisor = 1; divisor < 3000; divisor *= 7) {
            const int holds = i % divisor == 0 ? 5 : 0;
            record(__syncthreads_count(holds));
            record(__syncthreads_and(holds));
            record(__syncthreads_or(holds));
          }
        },
        [&](unsigned i, Expected& expect) {
          for (unsigned divisor = 1; divisor < 3000 && Stays(i % threads); divisor *= 7) {
            int count = 0;
            int present = 0;
            for (unsigned t = 0; t < threads; ++t) {
              present += Stays(t);
              count += Stays(t) && (i / threads * threads + t) % divisor == 0;
            }
            expect(count, count == present, count != 0);
          }
        });
  }
}

}  // namespace
}  // namespace tripod::conformance
