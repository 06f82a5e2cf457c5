// Chooses the kernel for a product of matrices.

#include "hipblas/kernels/kernels.h"
#include "hipblas/kernels/tiles.h"

namespace tripod::blas {
namespace {

constexpr unsigned kSmallThreads = 256;

// A thread for each element of C, through all items, for matrices that would leave a tile mostly
// empty.
template <typename In, typename Out>
__global__ __launch_bounds__(kSmallThreads) void SmallKernel(Output<Out> output, Dense a, Dense b,
                                                             unsigned elements,
                                                             int64_t first_item) {
  const unsigned element = (blockIdx.x * kSmallThreads) + threadIdx.x;
  if (element >= elements) return;
  const auto m = static_cast<unsigned>(output.m);
  const auto n = static_cast<unsigned>(output.n);
  const unsigned i = element % m;
  const unsigned j = element / m % n;
  const int64_t item = first_item + (element / m / n);
  const auto terms = static_cast<int>(output.Start(item, 0).end);
  Wide<Out> sum = {};
  if (terms > 0) {
    const In* row = a.Start<In>(item) + (i * a.down);
    const In* column = b.Start<In>(item) + (j * b.across);
#pragma unroll 8
    for (int term = 0; term < terms; ++term)
      sum = Fma(ConjugateIf(a.is_conjugated, Widen(row[term * a.across])),
                ConjugateIf(b.is_conjugated, Widen(column[term * b.down])), sum);
  }
  output.Put(i, j, sum);
}

template <typename In, typename Out>
hipError_t MultiplySmall(const Batch& batch, const Product& product) {
  const int64_t size = product.m * product.n;
  return WithOutput<Out>(batch, product, 1, 1, [&](const Output<Out>& output) {
    return ForEachGrid(batch.count, INT32_MAX / size, [&](int64_t first, unsigned items) {
      return Launch(batch.handle, SmallKernel<In, Out>, DivideUp(items * size, kSmallThreads),
                    kSmallThreads, output, product.a.dense(), product.b.dense(), items * size,
                    first);
    });
  });
}

template <typename In, typename Out, int kWidth>
hipError_t MultiplyOneSlab(const Batch& batch, const Product& product) {
  using Tiles = Tiling<Wide<Out>, kWidth / 4, 4, kWidth>;
  const dim3 block(Tiles::kThreads, kOneSlabThreads / Tiles::kThreads);
  return WithOutput<Out>(batch, product, 1, 1, [&](const Output<Out>& output) {
    return ForEachGrid(batch.count, INT32_MAX / kOneSlabThreads,
                       [&](int64_t first, unsigned items) {
                         return Launch(batch.handle, OneSlabKernel<In, Out, Tiles>,
                                       DivideUp(items, block.y), block, output, product.a.dense(),
                                       product.b.Transposed().dense(), first + items, first);
                       });
  });
}

int64_t CountTiles(const Product& product, int width) {
  return DivideUp(product.m, width) * DivideUp(product.n, width);
}

// A large GPU has about so many units.
constexpr int64_t kUnits = 128;

template <typename In, typename Out, int... kShape>
hipError_t MultiplyTiles(const Batch& batch, const Product& product) {
  using Tiles = Tiling<Wide<Out>, kShape...>;
  constexpr int64_t kShortestPart = 128;
  constexpr int64_t kWantedBlocks = kUnits * 512 / Tiles::kThreads;
  const int64_t tiles = CountTiles(product, Tiles::kWidth);
  const int64_t parts = std::min(kWantedBlocks / (tiles * batch.count), product.k / kShortestPart);
  return WithOutput<Out>(batch, product, parts, Tiles::kDepth, [&](const Output<Out>& output) {
    return LaunchBatch(batch, TileKernel<In, Out, Tiles>, dim3(tiles, 1, output.part_count),
                       Tiles::kThreads, output, product.a.dense(), product.b.Transposed().dense());
  });
}

template <typename In, typename Out>
hipError_t MultiplyAs(const Batch& batch, const Product& product) {
  constexpr int64_t kLongestSmall = 256;
  const int64_t shorter = std::min(product.m, product.n);
  const bool is_small = product.k <= kLongestSmall && std::max(product.m, product.n) <= 16;
  const bool is_thin = product.k <= 32 && shorter == 1 && product.m * product.n <= INT32_MAX;
  if (const int64_t longest = std::max({product.m, product.n, product.k});
      shorter > 8 && longest <= 32)
    return longest <= 16 ? MultiplyOneSlab<In, Out, 16>(batch, product)
                         : MultiplyOneSlab<In, Out, 32>(batch, product);
  if (is_small || is_thin) return MultiplySmall<In, Out>(batch, product);
  if (shorter <= 32) return MultiplyTiles<In, Out, 8, 4>(batch, product);
  const int64_t large_tiles = CountTiles(product, 128) * batch.count;
  // Where the last large tiles would leave much of a GPU idle, small ones end more evenly.
  if constexpr (std::is_same_v<In, float>) {
    if (large_tiles > 2 * kUnits && 5 * large_tiles < 4 * RoundUp(large_tiles, 2 * kUnits))
      return MultiplyTiles<In, Out, 8, 8, 8>(batch, product);
  }
  // Complex numbers take enough work each as it is.
  if constexpr (!kIsComplex<Out>) {
    if (shorter > 64 && large_tiles * std::max<int64_t>(1, product.k / 512) >= kUnits)
      return MultiplyTiles<In, Out, 16, 8>(batch, product);
  }
  return MultiplyTiles<In, Out, 16, 4>(batch, product);
}

}  // namespace

hipError_t MultiplyMatrices(const Batch& batch, const Product& product) {
  return ForNumber<Half, Bfloat, int8_t>(product.a.type, [&]<typename In>(In) {
    if constexpr (sizeof(In) == 2) {
      if (product.c.type == product.a.type) return MultiplyAs<In, In>(batch, product);
    }
    return MultiplyAs<In, Wide<In>>(batch, product);
  });
}

}  // namespace tripod::blas
