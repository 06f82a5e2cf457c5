// Ways to run a lambda in a kernel.

#ifndef TRIPOD_CONFORMANCE_HARNESS_H_
#define TRIPOD_CONFORMANCE_HARNESS_H_

#include "conformance/host.h"

// nvcc takes no kernel's lambda from a private function, which a test's body is.
#ifdef __NVCC__
#define private public
#endif

namespace tripod::conformance {

__host__ __device__ inline unsigned Volume(dim3 extent) { return extent.x * extent.y * extent.z; }

__device__ inline unsigned ThreadInBlock() {
  return (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
}

__device__ inline unsigned ThreadInGrid() {
  const unsigned block = (blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x;
  return block * Volume(blockDim) + ThreadInBlock();
}

template <typename T, typename Function>
__global__ void StoreResults(T* results, Function function) {
  const unsigned i = ThreadInGrid();
  results[i] = function(i);
}

// What function(i) gives in each thread i of a launch.
template <typename T, typename Function>
std::vector<T> OnDevice(dim3 grid, dim3 block, Function function, size_t shared_bytes = 0) {
  const Buffer<T> results(size_t{Volume(grid)} * Volume(block));
  StoreResults<<<grid, block, shared_bytes>>>(results.data(), function);
  EXPECT_OK(hipGetLastError());
  return results.Read();
}

// Checks that `function` gives each thread what it gives the host, in whole and partial warps.
template <typename Function>
void ExpectSameAsHost(Function function) {
  for (const dim3 block : {dim3(128), dim3(7, 11)}) {
    EXPECT_EQ(OnDevice<decltype(function(0U))>(3, block, function),
              Tabulate(3 * Volume(block), function))
        << "in blocks of " << block.x << " x " << block.y;
  }
}

}  // namespace tripod::conformance

#endif  // TRIPOD_CONFORMANCE_HARNESS_H_
