// Threads that read and write several neighbouring elements each.

#include <cstdint>

#include "conformance/harness.h"

namespace tripod::conformance {
namespace {

constexpr int kRegion = 1200;

template <typename T, int kMembers>
struct Structure {
  T members[kMembers];
};

// Each member lands in another place and changes, so no mix-up cancels out.
template <typename T, int kMembers>
__host__ __device__ void Rotate(const Structure<T, kMembers>& from, Structure<T, kMembers>& to) {
  T members[kMembers];
  for (int k = 0; k < kMembers; ++k) members[k] = from.members[k];
  for (int k = 0; k < kMembers; ++k) to.members[k] = members[(k + 1) % kMembers] + k;
}

template <typename Item>
__host__ __device__ int RotateInEachLayout(const Item* from, Item* to, int i, int width) {
  Rotate(from[i], to[i]);
  Rotate(from[3 * i], to[kRegion + 2 * i]);
  Rotate(from[i * i % 101], to[3 * kRegion - 1 - i]);
  Rotate(from[i < width ? i : width], to[3 * kRegion + i / width * 100 + i % width]);
  if (i < 40 || i % 5 == 0) Rotate(from[i + 1], to[4 * kRegion + i]);
  return 0;
}

template <typename T, int kMembers>
void CheckLayouts(std::initializer_list<dim3> blocks) {
  using Item = Structure<T, kMembers>;
  const auto values = Tabulate(kRegion * kMembers, [](unsigned i) { return T(i * 7 % 251); });
  const Buffer<T> in(values);
  for (const dim3 block : blocks) {
    std::vector<T> expected(size_t{5} * kRegion * kMembers, 1);
    const Buffer<T> out(expected);
    OnDevice<int>(3, block, [from = in.data(), to = out.data(), width = 75] __device__(int i) {
      return RotateInEachLayout(reinterpret_cast<const Item*>(from), reinterpret_cast<Item*>(to), i,
                                width);
    });
    for (unsigned i = 0; i < 3 * Volume(block); ++i) {
      RotateInEachLayout(reinterpret_cast<const Item*>(values.data()),
                         reinterpret_cast<Item*>(expected.data()), static_cast<int>(i), 75);
    }
    EXPECT_EQ(out.Read(), expected) << kMembers << " members of " << sizeof(T)
                                    << " bytes, in blocks of " << block.x << " x " << block.y;
  }
}

TEST(Structures, OfEverySizeInEveryLayout) {
  CheckLayouts<uint8_t, 4>({128});
  CheckLayouts<uint8_t, 16>({128});
  CheckLayouts<uint16_t, 8>({128});
  CheckLayouts<float, 2>({128});
  CheckLayouts<float, 7>({128});
  CheckLayouts<double, 2>({128});
}

TEST(Structures, InBlocksOfEveryShape) {
  CheckLayouts<float, 4>({dim3(128), dim3(8, 12), dim3(4, 4), dim3(5), dim3(7, 11)});
  CheckLayouts<double, 2>({dim3(8, 8)});
}

// `same` points into the thread's own elements, which the compiler cannot see.
__host__ __device__ int Overlap(int* own, int* same) {
  const int first = own[0];
  same[1] = first + 5;
  const int second = own[1];
  own[2] = first;
  same[2] = second * 3;
  own[3] = second + 1;
  own[4] = 9;
  const int fourth = same[4];
  own[5] = fourth + first;
  return second;
}

TEST(Structures, AccessesThatOverlapKeepTheirOrder) {
  std::vector<int> expected = Tabulate(8 * 64, [](unsigned i) { return static_cast<int>(i * i); });
  const Buffer<int> cells(expected);
  const auto results = OnDevice<int>(1, 64, [a = cells.data(), b = cells.data()] __device__(int i) {
    return Overlap(a + 8 * i, b + 8 * i);
  });
  EXPECT_EQ(results,
            Tabulate(64, [&](size_t i) { return Overlap(&expected[8 * i], &expected[8 * i]); }));
  EXPECT_EQ(cells.Read(), expected);
}

TEST(Structures, AnIndexThatWrapsAroundPartsItsNeighbours) {
  const Buffer<unsigned> table(Tabulate(300, [](unsigned i) { return i; }));
  const auto results = OnDevice<unsigned>(1, 64, [cells = table.data()] __device__(unsigned i) {
    const auto index = static_cast<uint8_t>(i * 17);
    return cells[index] + 1000 * cells[static_cast<uint8_t>(index + 1)];
  });
  EXPECT_EQ(results,
            Tabulate(64, [](unsigned i) { return i * 17 % 256 + 1000 * ((i * 17 + 1) % 256); }));
}

}  // namespace
}  // namespace tripod::conformance
