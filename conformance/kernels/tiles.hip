// Blocks of two and three dimensions, whose memory runs along any of them.

#include "conformance/harness.h"

namespace tripod::conformance {
namespace {

constexpr int kSide = 40;

// `kInner` is the axis along which the elements are adjacent.
template <int kInner>
__global__ void AddCoordinates(int* cube, int side) {
  const int x = static_cast<int>(blockIdx.x * blockDim.x + threadIdx.x);
  const int y = static_cast<int>(blockIdx.y * blockDim.y + threadIdx.y);
  const int z = static_cast<int>(blockIdx.z * blockDim.z + threadIdx.z);
  const int at[] = {x, y, z};
  if (x < side && y < side && z < side) {
    cube[(at[(kInner + 2) % 3] * side + at[(kInner + 1) % 3]) * side + at[kInner]] +=
        x + 100 * y + 10000 * z;
  }
}

template <int kInner>
void CheckCube(dim3 block) {
  constexpr int kWeights[] = {1, 100, 10000};
  const Buffer<int> cube(std::vector<int>(size_t{kSide} * kSide * kSide, 7));
  const dim3 grid(kSide / block.x + 1, kSide / block.y + 1, kSide / block.z + 1);
  AddCoordinates<kInner><<<grid, block>>>(cube.data(), kSide);
  const auto expected = Tabulate(kSide * kSide * kSide, [&](int i) {
    return 7 + i % kSide * kWeights[kInner] + i / kSide % kSide * kWeights[(kInner + 1) % 3] +
           i / kSide / kSide * kWeights[(kInner + 2) % 3];
  });
  EXPECT_EQ(cube.Read(), expected) << block.x << " x " << block.y << " x " << block.z;
}

TEST(Tiles, MayRunAlongAnyAxis) {
  for (const dim3 block : {dim3(16, 16), dim3(32, 8), dim3(3, 12, 9), dim3(1, 2, 32)}) {
    CheckCube<1>(block);
    CheckCube<2>(block);
  }
  CheckCube<0>(dim3(8, 8, 8));
}

__global__ void StoreNeighbours(unsigned* square, unsigned side) {
  square[threadIdx.x * side + threadIdx.y] = __shfl_xor_sync(~0ULL, threadIdx.x, 1);
}

TEST(Tiles, KeepTheirWarpsWhereThreadsCanTell) {
  const Buffer<unsigned> square(256);
  StoreNeighbours<<<1, dim3(16, 16)>>>(square.data(), 16);
  EXPECT_EQ(square.Read(), Tabulate(256, [](unsigned i) { return (i / 16) ^ 1; }));
}

// The inactive threads at the edges hold indices that are out of step with the others'.
__host__ __device__ int Inside(const int* tile, int x, int y, int margin) {
  if (x < margin || x >= 16 - margin || y % 5 == margin) return -1;
  return tile[y * 16 + max(x - 1, margin / 2)] + 3 * tile[y * 16 + min(x + 1, 15 - margin / 2)];
}

TEST(Tiles, MayClampTheIndicesOfIdleThreads) {
  const auto values = Tabulate(256, [](int i) { return i * i; });
  const Buffer<int> tile(values);
  for (const int margin : {0, 1, 2, 4, 7}) {
    const auto on_device = [from = tile.data(), margin] __device__(unsigned) {
      return Inside(from, static_cast<int>(threadIdx.x), static_cast<int>(threadIdx.y), margin);
    };
    EXPECT_EQ(OnDevice<int>(1, dim3(16, 16), on_device),
              Tabulate(256, [&](int i) { return Inside(values.data(), i % 16, i / 16, margin); }))
        << margin;
  }
}

}  // namespace
}  // namespace tripod::conformance
