// Where a product's sums go. A long sum of which there are few is cut into parts, which blocks
// compute side by side and a second kernel adds in order.

#ifndef TRIPOD_HIPBLAS_KERNELS_OUTPUT_H_
#define TRIPOD_HIPBLAS_KERNELS_OUTPUT_H_

#include "hipblas/kernels/launch.h"
#include "hipblas/product.h"
#include "hipblas/scratch.h"

namespace tripod::blas {

template <typename Out>
struct Output {
  using Sum = Wide<Out>;

  // The terms of a sum that a block takes.
  struct Part {
    int64_t first;
    int64_t end;
  };

  __device__ Part Start(int64_t item, unsigned part) {
    alpha.Load();
    beta.Load();
    start = c.Start<Out>(item);
    if (parts) parts += ((item * part_count) + part) * m * n;
    const int64_t first = part * part_length;
    return {first, Equals(alpha.value, 0) ? first : min(k, first + part_length)};
  }

  [[nodiscard]] __device__ Out& At(int64_t i, int64_t j) const {
    return start[(i * c.down) + (j * c.across)];
  }

  // `old` is read only if beta is not 0.
  [[nodiscard]] __device__ Out Finish(Sum sum, const Out& old) const {
    const Sum scaled = Times(alpha.value, sum);
    return Convert<Out>(Equals(beta.value, 0) ? scaled : AddTimes(beta.value, Widen(old), scaled));
  }

  __device__ void Put(int64_t i, int64_t j, Sum sum) const {
    if (parts) {
      parts[i + (j * m)] = sum;
    } else {
      At(i, j) = Finish(sum, At(i, j));
    }
  }

  Factor<Sum> alpha;
  Factor<Sum> beta;
  Dense c;
  int64_t m;
  int64_t n;
  int64_t k;
  int64_t part_length;
  unsigned part_count;
  Sum* parts = nullptr;
  Out* start = nullptr;
};

inline constexpr unsigned kMostJoiners = 512;

// The threads of a column of the block take an element's parts in turn.
template <typename Out>
__global__ __launch_bounds__(kMostJoiners) void JoinPartsKernel(Output<Out> output,
                                                                int64_t first_item) {
  __shared__ Wide<Out> sums[kMostJoiners];
  const int64_t size = output.m * output.n;
  const int64_t element = (int64_t{blockIdx.x} * blockDim.x) + threadIdx.x;
  if (element >= size) return;
  output.Start(first_item + blockIdx.y, 0);
  Wide<Out> sum = output.parts[(threadIdx.y * size) + element];
#pragma unroll 16
  for (unsigned part = threadIdx.y + blockDim.y; part < output.part_count; part += blockDim.y)
    sum = sum + output.parts[(part * size) + element];
  sums[(threadIdx.y * blockDim.x) + threadIdx.x] = sum;
  __syncthreads();
  if (threadIdx.y != 0) return;
  for (unsigned y = 1; y < blockDim.y; ++y) sum = sum + sums[(y * blockDim.x) + threadIdx.x];
  Out& cell = output.At(element % output.m, element / output.m);
  cell = output.Finish(sum, cell);
}

// Calls `launch` with an output for about so many parts, whose length is a multiple of `unit`.
template <typename Out, typename Function>
hipError_t WithOutput(const Batch& batch, const Product& product, int64_t parts, int64_t unit,
                      Function launch) {
  constexpr int64_t kLongestPart = int64_t{1} << 30;
  constexpr unsigned kManyParts = 64;
  const int64_t k = std::max<int64_t>(product.k, 1);
  const int64_t length =
      std::min(kLongestPart, RoundUp(DivideUp(k, std::max<int64_t>(parts, 1)), unit));
  Output<Out> output = {product.alpha,
                        product.beta,
                        product.c.dense(),
                        product.m,
                        product.n,
                        product.k,
                        length,
                        static_cast<unsigned>(DivideUp(k, length))};
  if (output.part_count == 1) return launch(output);
  const int64_t size = product.m * product.n;
  return WithScratch(
      batch.handle, sizeof(Wide<Out>) * size * output.part_count * batch.count, [&](void* scratch) {
        output.parts = static_cast<Wide<Out>*>(scratch);
        TRIPOD_TRY(launch(output));
        const dim3 block = output.part_count < kManyParts ? dim3(128) : dim3(16, kMostJoiners / 16);
        return LaunchBatch(batch, JoinPartsKernel<Out>, DivideUp(size, block.x), block, output);
      });
}

}  // namespace tripod::blas

#endif  // TRIPOD_HIPBLAS_KERNELS_OUTPUT_H_
