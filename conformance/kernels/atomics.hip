// Every atomic on every type and in every kind of memory, alone and under contention.

#include <algorithm>
#include <cfloat>

#include "conformance/records.h"

namespace tripod::conformance {
namespace {

enum Operation : uint8_t {
  kCas,
  kMin,
  kMax,
  kAdd,
  kSub,
  kExch,
  kAnd,
  kOr,
  kXor,
  kInc,
  kDec,
  kOperations
};
enum Form : uint8_t { kPlain, kSystem, kSafe, kUnsafe, kForms };

template <typename T>
constexpr bool Exists(int operation, int form) {
#ifdef __NVCC__
  const bool is_float = std::is_floating_point_v<T>;
  if (std::is_same_v<T, unsigned long> || (sizeof(T) == 2 && form == kSystem)) return false;
  if (operation == kSub && (is_float || sizeof(T) == 8)) return false;
  if (is_float && (operation == kCas || (operation <= kMax && form == kSystem))) return false;
  if (std::is_same_v<T, double> && operation == kExch) return false;
#endif
  if (form >= kSafe) return std::is_floating_point_v<T> && operation >= kMin && operation <= kAdd;
  if (std::is_same_v<T, unsigned short>) return operation == kCas;
  if (std::is_same_v<T, long long>) return operation == kMin || operation == kMax;
  return operation <= (std::is_floating_point_v<T>   ? kExch
                       : std::is_same_v<T, unsigned> ? kDec
                                                     : kXor);
}

// What a compare-and-swap of `value` expects, which is often what another has stored.
template <typename T>
__host__ __device__ T Awaited(T value) {
  return static_cast<T>(static_cast<int>(Hash(BitsOf(value)) % 4));
}

#define TRIPOD_CASE(operation, form, call)                    \
  if constexpr (Exists<T>(operation, form)) {                 \
    if (which == int{operation} * kForms + form) return call; \
  }
#define TRIPOD_CASES(name)                                \
  TRIPOD_CASE(k##name, kPlain, atomic##name(cell, value)) \
  TRIPOD_CASE(k##name, kSystem, atomic##name##_system(cell, value))
#define TRIPOD_FLOAT_CASES(name)                             \
  TRIPOD_CASES(name)                                         \
  TRIPOD_CASE(k##name, kSafe, safeAtomic##name(cell, value)) \
  TRIPOD_CASE(k##name, kUnsafe, unsafeAtomic##name(cell, value))

template <typename T>
__device__ __forceinline__ T Apply(int which, T* cell, T value) {
  TRIPOD_CASE(kCas, kPlain, atomicCAS(cell, Awaited(value), value))
  TRIPOD_CASE(kCas, kSystem, atomicCAS_system(cell, Awaited(value), value))
  TRIPOD_FLOAT_CASES(Min)
  TRIPOD_FLOAT_CASES(Max)
  TRIPOD_FLOAT_CASES(Add)
  TRIPOD_CASES(Sub)
  TRIPOD_CASES(Exch)
  TRIPOD_CASES(And)
  TRIPOD_CASES(Or)
  TRIPOD_CASES(Xor)
  TRIPOD_CASES(Inc)
  TRIPOD_CASES(Dec)
  return 0;
}

template <typename T>
T Model(int operation, T old, T value) {
  if (operation == kCas) return old == Awaited(value) ? value : old;
  if (operation == kMin) return std::min(old, value);
  if (operation == kMax) return std::max(old, value);
  if (operation == kExch) return value;
  if constexpr (std::is_floating_point_v<T>) {
    return operation == kAdd ? old + value : old - value;
  } else {
    const uint64_t a = old;
    const uint64_t b = value;
    const uint64_t results[] = {
        a + b, a - b, b, a & b, a | b, a ^ b, a >= b ? 0 : a + 1, a == 0 || a > b ? b : a - 1};
    return static_cast<T>(results[operation - kAdd]);
  }
}

// Small values and large ones of either sign. The floats' sums are exact.
template <typename T>
T Operand(uint64_t seed) {
  const uint64_t bits = Hash(seed);
  if (bits % 2 == 0) return static_cast<T>(bits / 2 % 4);
  if constexpr (std::is_floating_point_v<T>)
    return static_cast<T>(static_cast<int>(bits % 2000) - 1000) / 4;
  return static_cast<T>(Hash(bits));
}

constexpr unsigned kThreads = 300;

// Compilers treat an atomic by what they know of its cell, and by whether its result is used.
enum Site : uint8_t { kAnyCell, kOneCell, kSharedCell, kOneSharedCell, kSites };

template <typename T, bool kReturns>
__global__ void Contend(int which, int site, T* cells, unsigned count, T* values) {
  __shared__ T shared[kThreads];
  const unsigned i = ThreadInGrid();
  if (site >= kSharedCell && i < count) shared[i] = cells[i];
  __syncthreads();
  if (i % 11 != 0) {
    const T old = site == kAnyCell      ? Apply(which, &cells[i / 2 % count], values[i])
                  : site == kOneCell    ? Apply(which, cells, values[i])
                  : site == kSharedCell ? Apply(which, &shared[i / 2 % count], values[i])
                                        : Apply(which, shared, values[i]);
    if (kReturns) values[i] = old;
  }
  __syncthreads();
  if (site >= kSharedCell && i < count) cells[i] = shared[i];
}

template <typename T>
class Atomics : public testing::Test {
 protected:
  void SetUp() override { ASSERT_OK(hipHostMalloc(&mapped_, kThreads * sizeof(T))); }
  void TearDown() override { EXPECT_OK(hipHostFree(mapped_)); }

  // In any order of the threads, each value that a cell holds is seen once: by the next thread, or
  // at the end.
  void Check(int operation, int form, int site, T* cells, unsigned count, bool returns) {
    SCOPED_TRACE(testing::Message() << "operation " << operation << ", form " << form << ", site "
                                    << site << ", " << count << " cells");
    const auto values = Tabulate(kThreads, Operand<T>);
    const auto before = Tabulate(count, [](unsigned i) { return Operand<T>(i + kThreads); });
    std::vector<T> after(count);
    const Buffer<T> exchanged(values);
    ASSERT_OK(hipMemcpy(cells, before.data(), count * sizeof(T), hipMemcpyDefault));
    const unsigned blocks = site >= kSharedCell ? 1 : 3;
    (returns ? Contend<T, true> : Contend<T, false>)<<<blocks, kThreads / blocks>>>(
        operation * kForms + form, site, cells, count, exchanged.data());
    ASSERT_OK(hipMemcpy(after.data(), cells, count * sizeof(T), hipMemcpyDefault));
    const std::vector<T> returned = exchanged.Read();

    for (unsigned cell = 0; cell < count; ++cell) {
      std::vector<T> held = {before[cell]};
      std::vector<T> seen = {after[cell]};
      for (unsigned i = 0; i < kThreads; ++i) {
        if (i % 11 == 0 || i / 2 % count != cell) continue;
        seen.push_back(returns ? returned[i] : held.back());
        held.push_back(Model(operation, seen.back(), values[i]));
      }
      std::ranges::sort(held);
      std::ranges::sort(seen);
      ASSERT_EQ(held, seen) << "in cell " << cell << (returns ? "" : ", with the results unused");
    }
  }

  void CheckAll(T* cells, int first_site, int end_site) {
    for (int which = 0; which < int{kOperations} * kForms; ++which) {
      const int operation = which / kForms;
      if (!Exists<T>(operation, which % kForms)) continue;
      // On some AMD GPUs it does nothing there.
      if (cells == mapped_ && which == (int{kAdd} * kForms) + kUnsafe) continue;
      const bool commutes = operation != kCas && operation != kExch && operation < kInc;
      for (int site = first_site; site < end_site; ++site) {
        for (const unsigned count : {1U, 3U, kThreads / 2}) {
          if (count != 1 && (site == kOneCell || site == kOneSharedCell)) continue;
          Check(operation, which % kForms, site, cells, count, /*returns=*/true);
          if (commutes) Check(operation, which % kForms, site, cells, count, /*returns=*/false);
        }
      }
    }
  }

  T* mapped_ = nullptr;
};

using AtomicTypes = testing::Types<unsigned short, int, unsigned, unsigned long, unsigned long long,
                                   long long, float, double>;
TYPED_TEST_SUITE(Atomics, AtomicTypes);

TYPED_TEST(Atomics, InGlobalMemory) {
  this->CheckAll(Buffer<TypeParam>(kThreads).data(), kAnyCell, kSharedCell);
}
TYPED_TEST(Atomics, InSharedMemory) {
  this->CheckAll(Buffer<TypeParam>(kThreads).data(), kSharedCell, kSites);
}
TYPED_TEST(Atomics, InMappedHostMemory) { this->CheckAll(this->mapped_, kAnyCell, kSharedCell); }

#ifdef __HIP__
template <typename T>
void ExpectHardFloats() {
  const Buffer<T> global(1);
  ExpectRecords(
      1, 1, 32,
      [global = global.data()] __device__(unsigned, Record& record) {
        __shared__ T shared;
        for (T* cell : {&shared, global}) {
          const auto after = [&](T start, auto update) {
            *cell = start;
            update();
            record(*cell);
          };
          *cell = 8;
          record(atomicMin(cell, T{4}));
          record(atomicMin(cell, T{16}));
          after(-FLT_MAX, [&] { atomicMax(cell, -T{0}); });
          after(-1, [&] { atomicMax(cell, T{511}); });
          after(NAN, [&] { atomicMin(cell, T{1}); });
          after(NAN, [&] { atomicMax(cell, T{1}); });
          after(NAN, [&] { atomicAdd(cell, T{1}); });
          after(1, [&] { atomicMax(cell, T{NAN}); });
          after(0, [&] { atomicMin(cell, -T{0}); });
          after(-T{0}, [&] { atomicMax(cell, T{0}); });
          after(-T{0}, [&] { atomicSub(cell, T{0}); });
        }
      },
      [](unsigned, Expected& expect) {
        for (int i = 0; i < 2; ++i)
          expect(T{8}, T{4}, -T{0}, T{511}, T{NAN}, T{NAN}, T{NAN}, T{1}, -T{0}, T{0}, -T{0});
      });
}

TEST(FloatAtomics, OrderZerosAndKeepNan) {
  ExpectHardFloats<float>();
  ExpectHardFloats<double>();
}
#endif

TEST(FloatAtomics, WholeWarpsAddToFewCells) {
  const Buffer<float> sums(6);
  OnDevice<int>(40, 256, [cells = sums.data()] __device__(unsigned i) {
    for (unsigned iteration = 0; iteration <= i % 3; ++iteration) atomicAddNoRet(cells, 0.5F);
    atomicAdd(&cells[1], static_cast<float>(i % 16));
    atomicAdd(&cells[2 + Hash(i / 3) % 4], 1.0F);
    return 0;
  });
  std::vector<float> expected(6);
  for (unsigned i = 0; i < 40 * 256; ++i) {
    expected[0] += 0.5F * static_cast<float>(i % 3 + 1);
    expected[1] += static_cast<float>(i % 16);
    ++expected[2 + Hash(i / 3) % 4];
  }
  EXPECT_EQ(sums.Read(), expected);
}

__device__ unsigned AddByRetrying(unsigned* cell, unsigned value) {
  unsigned seen = *cell;
  unsigned expected = 0;
  do {
    expected = seen;
    seen = atomicCAS(cell, expected, expected + value);
  } while (seen != expected);
  return seen;
}

TEST(RetryLoops, GiveEachThreadItsOwnTicket) {
  const Buffer<unsigned> next(1);
  auto tickets = OnDevice<unsigned>(8, 128, [cell = next.data()] __device__(unsigned) {
    __shared__ unsigned count;
    __shared__ unsigned first;
    if (threadIdx.x == 0) {
      count = 0;
      first = AddByRetrying(cell, blockDim.x);
    }
    __syncthreads();
    return first + AddByRetrying(&count, 1);
  });
  std::ranges::sort(tickets);
  EXPECT_EQ(tickets, Tabulate(8 * 128, [](unsigned i) { return i; }));
}

TEST(RetryLoops, OneThatWaitsLetsALaterWarpRun) {
  const Buffer<unsigned> flag(1);
  const auto seen = OnDevice<unsigned>(1, 128, [cell = flag.data()] __device__(unsigned i) {
    if (i == 127) atomicExch(cell, 7U);
    unsigned old = 0;
    while (i == 0 && old != 7) old = atomicCAS(cell, old, old);
    return old;
  });
  EXPECT_EQ(seen.front(), 7U);
}

TEST(IdleAtomics, ThoseThatChangeNothingHideNoneThatDo) {
  const Buffer<int> cells(std::vector<int>{0, 0, 0, -1, -1, -1, 500, 500, 500});
  OnDevice<int>(8, 128, [to = cells.data()] __device__(int i) {
    atomicAdd(&to[i % 3], i % 100 == 0 ? i : 0);
    atomicAnd(&to[3 + i % 3], i % 200 == 1 ? ~(1 << (i / 200)) : -1);
    atomicMin(&to[6 + i % 3], 600 - i);
    return 0;
  });
  EXPECT_EQ(cells.Read(), (std::vector{1800, 2200, 1500, ~18, ~9, ~36, -423, -421, -422}));
}

TEST(WrappingAtomics, CountInACycle) {
  ExpectRecords(
      1, 1, 8,
      [] __device__(unsigned, Record& record) {
        __shared__ unsigned cell;
        cell = 0;
        for (int i = 0; i < 4; ++i) record(atomicInc(&cell, 2));
        for (int i = 0; i < 4; ++i) record(atomicDec(&cell, 2));
      },
      [](unsigned, Expected& expect) { expect(0, 1, 2, 0, 1, 0, 2, 1); });
}

}  // namespace
}  // namespace tripod::conformance
