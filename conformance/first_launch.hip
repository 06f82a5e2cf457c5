// A program with so few kernels that a GPU loads them at its first allocation.

#include "conformance/host.h"

namespace tripod::conformance {
namespace {

__global__ void AwaitHost(volatile int* word) {
  while (*word == 0) {
  }
}

__global__ void Double(int* word) { *word *= 2; }

__global__ void TryHeap(size_t bytes, int* found) {
  void* volatile block = malloc(bytes);
  *found = block != nullptr ? 1 : 0;
  free(block);
}

// One test, since only a process's first allocation counts.
TEST(FirstLaunch, WaitsForNoKernelAndLeavesTheHeapToBeSized) {
  int* word = nullptr;
  ASSERT_OK(hipHostMalloc(&word, sizeof(int)));
  *word = 0;
  EXPECT_OK(hipDeviceSetLimit(hipLimitMallocHeapSize, size_t{64} << 20));

  AwaitHost<<<1, 1>>>(word);
  Double<<<1, 1>>>(word);
  __atomic_store_n(word, 21, __ATOMIC_RELEASE);
  EXPECT_OK(hipDeviceSynchronize());
  EXPECT_EQ(*word, 42);

  TryHeap<<<1, 1>>>(size_t{32} << 20, word);
  EXPECT_OK(hipDeviceSynchronize());
  EXPECT_EQ(*word, 1);
  EXPECT_OK(hipHostFree(word));
}

}  // namespace
}  // namespace tripod::conformance
