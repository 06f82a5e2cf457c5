// Loads, stores and private arrays, and what inactive lanes must not do.

#include <sys/mman.h>

#include <climits>
#include <cstdint>

#include "conformance/harness.h"

namespace tripod::conformance {
namespace {

TEST(PrivateArrays, IndexedDifferentlyInEachLane) {
  ExpectSameAsHost([] __host__ __device__(unsigned i) {
    unsigned counts[37] = {};
    for (unsigned k = 0; k < 20 + i % 30; ++k) counts[(k * k + i) % 37] += k;
    return counts[i % 37] + 3 * counts[(i + 5) % 37];
  });
}

TEST(PrivateArrays, WrittenAsWordsAndReadAsBytes) {
  ExpectSameAsHost([] __host__ __device__(unsigned i) {
    uint64_t words[9];
    for (unsigned k = 0; k < 9; ++k) words[k] = 0x0123456789abcdef * (i + k);
    uint32_t straddling = 0;
    memcpy(&straddling, reinterpret_cast<const char*>(words) + i % 60, sizeof(straddling));
    return straddling + reinterpret_cast<const uint8_t*>(words)[i % 72];
  });
}

TEST(PrivateArrays, LargerThanAHostThreadsStackAllowsAWarp) {
  ExpectSameAsHost([] __host__ __device__(unsigned i) {
    unsigned values[10000];
    for (unsigned k = 0; k < 10000; ++k) values[k] = k ^ i;
    return values[i * 131 % 10000];
  });
}

template <int kStride, typename T>
__host__ __device__ int Move(const T* from, T* to, int i) {
  if (i < 90) to[500 + kStride * i] = from[499 + kStride * i];
  return 0;
}

template <typename T, int kStride>
void CheckStride() {
  const auto values = Tabulate(1000, [](unsigned i) { return static_cast<T>(i * 7 + 1); });
  const Buffer<T> in(values);
  const Buffer<T> out(1000);
  OnDevice<int>(1, 128, [=, from = in.data(), to = out.data()] __device__(int i) {
    return Move<kStride>(from, to, i);
  });
  std::vector<T> expected(1000);
  for (int i = 0; i < 128; ++i) Move<kStride>(values.data(), expected.data(), i);
  EXPECT_EQ(out.Read(), expected) << sizeof(T) << " bytes, stride " << kStride;
}

TEST(Accesses, EveryElementSizeAndStride) {
  CheckStride<uint8_t, 1>();
  CheckStride<uint8_t, 3>();
  CheckStride<uint16_t, -1>();
  CheckStride<float, 1>();
  CheckStride<float, 2>();
  CheckStride<float, -4>();
  CheckStride<double, -1>();
  CheckStride<double, 5>();
}

TEST(Accesses, AnIndexWrapsAroundWithinAWarp) {
  const Buffer<unsigned> table(Tabulate(256, [](unsigned i) { return i; }));
  const auto results = OnDevice<unsigned>(
      1, 128, [values = table.data(), start = 250U, big = UINT_MAX - 9] __device__(unsigned i) {
        const unsigned narrow = values[static_cast<uint8_t>(i + start)];
        return narrow + (i >= 10 ? 1000 * values[i + big] : 0);
      });
  EXPECT_EQ(results, Tabulate(128, [](unsigned i) {
              return (i + 250) % 256 + (i >= 10 ? 1000 * (i - 10) : 0);
            }));
}

TEST(Accesses, ConstantTables) {
  struct Entry {
    int key;
    double weight;
  };
  ExpectSameAsHost([] __host__ __device__(unsigned i) {
    static constexpr Entry kEntries[] = {{3, 0.5}, {1, 0.25}, {4, 8}, {1, -2}, {5, 1e9}};
    static constexpr int kGrid[2][3] = {{2, 7, 1}, {8, 2, 8}};
    const Entry& entry = kEntries[i * i % 5];
    const int* middle = &kGrid[1][0] + 1;
    return entry.key * entry.weight + kGrid[1][i % 3] +
           10 * middle[static_cast<int>(i * 7 % 3) - 1];
  });
}

template <typename Byte>
void CheckOrderOfPackedBytes() {
  struct alignas(4) Word {
    Byte bytes[4];
  };
  const auto order = [] __host__ __device__(Word word) {
    const Byte* b = word.bytes;
    return (b[0] < b[1] ? 1 : 0) + (b[1] >= b[2] ? 2 : 0) + (b[2] > b[3] ? 4 : 0) +
           (b[3] <= b[0] ? 8 : 0);
  };
  const auto words =
      Tabulate(256, [](unsigned i) { return __builtin_bit_cast(Word, i * 2654435761U); });
  const Buffer<Word> stored(words);
  EXPECT_EQ(OnDevice<int>(1, 256,
                          [order, all = stored.data()] __device__(int i) { return order(all[i]); }),
            Tabulate(256, [&](unsigned i) { return order(words[i]); }));
}

TEST(Accesses, BytesOfOneWordKeepTheirSigns) {
  CheckOrderOfPackedBytes<int8_t>();
  CheckOrderOfPackedBytes<uint8_t>();
}

template <typename Narrow, typename Float, typename Bits>
void CheckLowBitsOfAProduct() {
  const auto low_bits = [] __host__ __device__(unsigned i) {
    return static_cast<Narrow>(
        __builtin_bit_cast(Bits, static_cast<Float>(i) * static_cast<Float>(1.1)));
  };
  EXPECT_EQ(OnDevice<Narrow>(1, 64, [low_bits] __device__(unsigned i) { return low_bits(i); }),
            Tabulate(64, low_bits));

  // The compiler cannot tell which kind of memory this pointer leads to.
  const auto through_any_pointer = [low_bits] __device__(unsigned i) {
    Narrow cell = 0;
    Narrow* volatile pointer = &cell;
    *pointer = low_bits(i);
    return cell;
  };
  EXPECT_EQ(OnDevice<Narrow>(1, 64, through_any_pointer), Tabulate(64, low_bits));
}

TEST(Accesses, StoreTheLowBitsOfAComputedNumber) {
  CheckLowBitsOfAProduct<uint32_t, double, uint64_t>();
  CheckLowBitsOfAProduct<uint8_t, double, uint64_t>();
  CheckLowBitsOfAProduct<uint16_t, float, uint32_t>();
  CheckLowBitsOfAProduct<uint8_t, float, uint32_t>();
}

// As rocPRIM's histogram loads its samples.
TEST(PrivateArrays, FilledThroughAWiderType) {
  constexpr int kWords = 8;
  const Buffer<unsigned> words(Tabulate(64 * kWords, [](unsigned i) { return i * 0x10003U; }));
  const auto sums =
      OnDevice<unsigned>(1, 64, [all = words.data(), n = 2 * kWords] __device__(int i) {
        alignas(unsigned) uint16_t halves[2 * kWords];
        for (int word = 0; word < kWords; ++word)
          reinterpret_cast<unsigned*>(halves)[word] = all[i * kWords + word];
        unsigned sum = 0;
        for (int half = 0; half < n; ++half) sum += halves[half * 3 % n];
        return sum;
      });
  EXPECT_EQ(sums, Tabulate(64, [](unsigned i) { return 4 * (i * kWords * kWords + 28); }));
}

TEST(InactiveLanes, DoNotFollowTheirPointers) {
  const Buffer<int> cell(std::vector{42});
  const Buffer<int*> pointers(
      Tabulate(64, [&](unsigned i) { return i % 5 == 1 ? cell.data() : nullptr; }));
  const auto results = OnDevice<int>(
      1, 64, [all = pointers.data(), none = static_cast<int*>(nullptr)] __device__(unsigned i) {
        if (all[i] && i % 5 != 1) *none = *none + 1;
        return all[i] ? *all[i] : -1;
      });
  EXPECT_EQ(results, Tabulate(64, [](unsigned i) { return i % 5 == 1 ? 42 : -1; }));
}

TEST(InactiveLanes, DoNotDivide) {
  int64_t lowest = INT64_MIN;
  ExpectSameAsHost([lowest] __host__ __device__(unsigned i) {
    const int divisor = static_cast<int>(i % 5) - 2;
    int64_t result = 0;
    if (divisor != 0) result = 1000 / divisor + i % static_cast<unsigned>(divisor);
    if (divisor != 0 && divisor != -1) result ^= lowest / divisor;
    return result;
  });
}

template <typename T>
void CheckBetweenGuardPages(std::byte* page, int page_bytes) {
  T* first = reinterpret_cast<T*>(page);
  T* last = reinterpret_cast<T*>(page + page_bytes) - 10;
  memset(page, 0, page_bytes);
  OnDevice<int>(1, 64, [=] __device__(int i) {
    if (i >= 7 && i < 17) first[i - 7] += 1;
    if (i < 10) last[i] += 2;
    return 0;
  });
  EXPECT_EQ(std::vector(first, first + 11), (std::vector<T>{1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0}));
  EXPECT_EQ(std::vector(last - 1, last + 10), (std::vector<T>{0, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2}));
}

TEST(InactiveLanes, DoNotTouchThePagesBesideAnArray) {
  if (Properties().pageableMemoryAccess == 0)
    GTEST_SKIP() << "skipped: kernels cannot use mmap's pages";
  constexpr size_t kPage = 4096;
  auto* pages = static_cast<std::byte*>(
      mmap(nullptr, 3 * kPage, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0));
  ASSERT_EQ(mprotect(pages + kPage, kPage, PROT_READ | PROT_WRITE), 0);
  CheckBetweenGuardPages<uint8_t>(pages + kPage, kPage);
  CheckBetweenGuardPages<float>(pages + kPage, kPage);
  CheckBetweenGuardPages<double>(pages + kPage, kPage);
  munmap(pages, 3 * kPage);
}

TEST(Arithmetic, IntegerDivisionIsExactAtTheEdges) {
  ExpectSameAsHost([] __host__ __device__(unsigned i) {
    const unsigned edges[] = {
        1, 2, 3, 7, 0xffff, 0x10001, INT_MAX, 1U << 31, UINT_MAX - 1, UINT_MAX, 0x55555555};
    const unsigned a = edges[i % 11];
    const unsigned b = edges[i / 11 % 11];
    const bool overflows = a == 1U << 31 && b == UINT_MAX;
    const int quotient = overflows ? 0 : static_cast<int>(a) / static_cast<int>(b);
    return (uint64_t{a / b} << 32) + a % b + quotient;
  });
}

TEST(Arithmetic, LongDivisionIsExactWhetherOrNotAWarpHasLargeNumbers) {
  ExpectSameAsHost([] __host__ __device__(unsigned i) {
    const uint64_t starts[] = {0, INT_MAX - 200, INT_MAX - 70, UINT_MAX, 1ULL << 53, ~0ULL - 999};
    const uint64_t a = starts[i / 64] + i;
    const uint64_t b = i % 3 == 0 ? INT_MAX - i : i + 1;
    const auto quotient = static_cast<int64_t>(a) / static_cast<int64_t>(b);
    return a / b + 3 * (a % b) + 5 * static_cast<uint64_t>(quotient);
  });
}

TEST(Accesses, BlocksSmallerThanAWarpKeepTheirLanesTablesAndArrays) {
  const auto own = [] __host__ __device__(unsigned i) {
    static constexpr unsigned kDigits[] = {3, 1, 4, 1, 5, 9, 2};
    unsigned counts[11] = {};
    for (unsigned k = 0; k < 5 + i % 9; ++k) counts[(k + i) % 11] += kDigits[(k * i) % 7];
    return counts[i % 11];
  };
  for (const dim3 block : {dim3(1), dim3(8), dim3(13), dim3(4, 3)}) {
    const unsigned threads = Volume(block);
    const auto on_device = [own] __device__(unsigned i) {
      return own(i) + 100 * __syncthreads_count(ThreadInBlock() % 2 == 0);
    };
    EXPECT_EQ(OnDevice<unsigned>(3, block, on_device), Tabulate(3 * threads, [&](unsigned i) {
                return own(i) + 100 * ((threads + 1) / 2);
              }));
  }
}

TEST(Arithmetic, AFloatTooLargeForAByteKeepsItsLowBits) {
  const auto bytes = OnDevice<uint8_t>(1, 128, [start = 200.5F] __device__(unsigned i) {
    return static_cast<uint8_t>(start + static_cast<float>(i));
  });
  EXPECT_EQ(bytes, Tabulate(128, [](unsigned i) { return static_cast<uint8_t>(200 + i); }));
}

TEST(Arithmetic, ContractsAsTheSourceSaysAndKeepsSubnormals) {
  const auto results = OnDevice<float>(
      1, 3, [x = 1 + 0x1p-12F, y = 1 + 0x1p-11F, tiny = 0x1p-126F] __device__(unsigned i) {
        const float product = x * x;
        const float values[] = {x * x - y, product - y, tiny / 8};
        return values[i];
      });
  EXPECT_EQ(results, (std::vector{0x1p-24F, 0.0F, 0x1p-129F}));
}

#ifdef __HIP__
TEST(SharedMemory, StaticArraysMayTakeAllThatAmdAllows) {
  constexpr unsigned kCells = 15000;
  const auto sums = OnDevice<unsigned>(
      3, 100,
      [] __device__(unsigned) {
        __shared__ unsigned cells[kCells];
        extern __shared__ unsigned char bytes[];
        for (unsigned k = threadIdx.x; k < kCells; k += blockDim.x) cells[k] = k + blockIdx.x;
        bytes[threadIdx.x] = threadIdx.x;
        __syncthreads();
        return cells[threadIdx.x] + cells[kCells - 1 - threadIdx.x] + bytes[99 - threadIdx.x];
      },
      /*shared_bytes=*/100);
  EXPECT_EQ(sums,
            Tabulate(300, [](unsigned i) { return kCells - 1 + (i / 100 * 2) + 99 - (i % 100); }));
}
#endif

}  // namespace
}  // namespace tripod::conformance
