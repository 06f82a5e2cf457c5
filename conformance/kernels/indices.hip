// Indices that step with the thread in most warps but not in all, and loops over a thread's own
// data.

#include <bit>
#include <cstdint>

#include "conformance/harness.h"

namespace tripod::conformance {
namespace {

constexpr int kCells = 4096;

// Checks function(table, thread, width), for a width that neither whole nor partial warps divide.
template <typename T, typename Function>
void ExpectSameReadsAsHost(Function function) {
  const auto values = Tabulate(kCells, [](unsigned i) { return static_cast<T>(i * i + 7 * i); });
  const Buffer<T> table(values);
  for (const dim3 block : {dim3(128), dim3(16, 7)}) {
    const auto on_device = [function, cells = table.data(), width = 75]
        __device__(int i) { return function(cells, i, width); };
    EXPECT_EQ(OnDevice<unsigned>(3, block, on_device),
              Tabulate(3 * Volume(block), [&](int i) { return function(values.data(), i, 75); }))
        << "in blocks of " << block.x << " x " << block.y;
  }
}

TEST(Indices, ClampedMirroredOrWrappedAtAnEdge) {
  ExpectSameReadsAsHost<unsigned>([] __host__ __device__(const unsigned* cells, int i, int width) {
    const int left = i - 3;
    unsigned sum = cells[left < 0 ? 0 : left] + 3 * cells[left < 0 ? -left : left];
    sum += 5 * cells[i < width ? i : width] + 7 * cells[(i + 40) & 127];
    if (i % 3 != 0) sum += 11 * cells[(i + 1) % width];
    return sum;
  });
}

TEST(Indices, SplitIntoRowAndColumn) {
  ExpectSameReadsAsHost<unsigned>([] __host__ __device__(const unsigned* cells, int i, int width) {
    const int row = i / width;
    const int column = i % width;
    return cells[row] + 3 * cells[row * 100 + column] + 5 * cells[column * (width / 9) + row];
  });
}

TEST(Indices, OfInterleavedChannels) {
  ExpectSameReadsAsHost<uint8_t>([] __host__ __device__(const uint8_t* cells, int i, int) {
    return 1U * cells[2 * i] + 3U * cells[3 * i + 1] + 5U * cells[4 * i + 3];
  });
}

TEST(Indices, HalvedInALoopOverTheBlock) {
  ExpectSameReadsAsHost<unsigned>([] __host__ __device__(const unsigned* cells, int i, int width) {
    unsigned sum = 0;
    for (int k = 2 * i; k < 40 * width; k += 256) sum = 3 * sum + cells[(k + width) >> 1];
    return sum + cells[(4 * i - width) / 4 + width];
  });
}

TEST(Indices, OfStoresThatSkipCellsAndJump) {
  const Buffer<int> cells(std::vector(kCells, -1));
  const auto place = [] __host__
                     __device__(int i, int width) { return i / width * 400 + i % width * 3; };
  OnDevice<int>(3, 128, [place, to = cells.data(), width = 75] __device__(int i) {
    return to[place(i, width)] = i;
  });
  std::vector expected(kCells, -1);
  for (int i = 0; i < 3 * 128; ++i) expected[place(i, 75)] = i;
  EXPECT_EQ(cells.Read(), expected);
}

TEST(OwnLoops, AlongARowInEitherDirectionKeepTheOrderOfTheirSums) {
  ExpectSameReadsAsHost<float>([] __host__ __device__(const float* cells, int i, int width) {
    float sum = 0;
    for (int k = 0; k < width; ++k) sum = sum * 0.5F + cells[i * 9 + k] * cells[k];
    for (int k = width / 3; k > 0; --k) sum = sum * 0.25F - cells[i % 50 * width + k];
    for (int k = 0; k < width / 20; ++k) sum += cells[i * 10 + k];
    return __builtin_bit_cast(unsigned, sum);
  });
}

TEST(OwnLoops, OfDifferentLengthsAndWithTwoWaysOut) {
  ExpectSameReadsAsHost<unsigned>([] __host__ __device__(const unsigned* cells, int i, int width) {
    unsigned sum = 0;
    if (i % 7 == 2) return sum;
    for (int k = i * 9; k < i * 9 + i % width; ++k) {
      const unsigned value = cells[cells[k] % kCells];
      if (value % 61 == 0) return sum + 1000 * k;
      sum += value;
    }
    return sum;
  });
}

// `start` is the index of the arrays' first element. One thread in `every` is active.
template <typename Index>
__global__ void Permute(uintptr_t from, uintptr_t to, Index start, unsigned every) {
  const unsigned i = threadIdx.x;
  const auto at = [&](uintptr_t first) {
    return std::bit_cast<unsigned*>(first - sizeof(unsigned) * static_cast<uintptr_t>(start));
  };
  if (i % every == 0) at(to)[start + Index(i * 37 % 101)] = at(from)[start + Index(i * i % 101)];
}

template <typename Index>
void CheckPermutation(Index start) {
  const auto values = Tabulate(101, [](unsigned i) { return 3 * i + 1; });
  const Buffer<unsigned> from(values);
  for (const unsigned every : {1, 2, 4, 5, 40}) {
    std::vector<unsigned> expected(values.size());
    const Buffer<unsigned> to(expected);
    Permute<<<1, 96>>>(std::bit_cast<uintptr_t>(from.data()), std::bit_cast<uintptr_t>(to.data()),
                       start, every);
    for (unsigned i = 0; i < 96; i += every) expected[i * 37 % 101] = values[i * i % 101];
    EXPECT_EQ(to.Read(), expected) << "from " << start << ", one thread in " << every;
  }
}

TEST(Indices, ScatteredOnesCoverTheirWholeRange) {
  for (const unsigned start : {0U, 0x7fffffd0U, 0xffffff00U}) CheckPermutation(start);
  for (const int start : {INT32_MIN, -50, INT32_MAX - 200}) CheckPermutation(start);
}

}  // namespace
}  // namespace tripod::conformance
