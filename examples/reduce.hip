// Sums an array with shuffles, shared memory and one atomic per block, at any warp size.

#include <hip/hip_runtime.h>

#include <cstdio>
#include <numeric>

#include "check.h"

using Count = unsigned long long;

__device__ Count WarpSum(Count value) {
  for (int offset = warpSize / 2; offset > 0; offset /= 2) value += __shfl_down(value, offset);
  return value;
}

__global__ void Sum(const unsigned* values, unsigned n, Count* total) {
  __shared__ Count partial[32];
  const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
  const Count of_warp = WarpSum(i < n ? values[i] : 0);
  if (threadIdx.x % warpSize == 0) partial[threadIdx.x / warpSize] = of_warp;
  __syncthreads();

  if (threadIdx.x / warpSize != 0) return;
  const Count of_block = WarpSum(threadIdx.x < blockDim.x / warpSize ? partial[threadIdx.x] : 0);
  if (threadIdx.x == 0) atomicAdd(total, of_block);
}

int main() {
  constexpr unsigned kSize = 1000000;
  constexpr unsigned kBlock = 256;
  unsigned* values = nullptr;
  Count* total = nullptr;
  Check(hipMallocManaged(&values, kSize * sizeof(*values)));
  Check(hipMallocManaged(&total, sizeof(*total)));
  std::iota(values, values + kSize, 1);
  *total = 0;

  Sum<<<(kSize + kBlock - 1) / kBlock, kBlock>>>(values, kSize, total);
  Check(hipDeviceSynchronize());
  std::printf("1 + 2 + ... + %u = %llu\n", kSize, *total);
  const bool right = *total == Count{kSize} * (kSize + 1) / 2;
  Check(hipFree(values));
  Check(hipFree(total));
  return right ? 0 : 1;
}
