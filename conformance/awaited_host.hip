// A program with too many kernels to load them at its first allocation, whose device waits for the
// host.

#include <utility>

#include "conformance/host.h"

namespace tripod::conformance {
namespace {

__global__ void AwaitHost(volatile int* word) {
  while (*word == 0) {
  }
}

template <int kAddend>
__global__ void Add(int* word) {
  *word += kAddend;
}

// Then unloads the kernels for the next test.
void LaunchOthersAndRelease(int* word) {
  [&]<int... kAddends>(std::integer_sequence<int, kAddends...>) {
    for (const auto kernel : {Add<kAddends>...}) kernel<<<1, 1>>>(word);
  }(std::make_integer_sequence<int, 10>());
  __atomic_store_n(word, 100, __ATOMIC_RELEASE);
  EXPECT_OK(hipDeviceSynchronize());
  EXPECT_EQ(*word, 145);
  EXPECT_OK(hipDeviceReset());
}

TEST(AwaitedHost, CanLaunchOtherKernelsForTheFirstTime) {
  int* word = nullptr;
  ASSERT_OK(hipHostMalloc(&word, sizeof(int)));
  *word = 0;
  AwaitHost<<<1, 1>>>(word);
  LaunchOthersAndRelease(word);
}

TEST(AwaitedHost, CanDoSoWhileAStreamWaitsForItsSignal) {
  void* signal = nullptr;
  ASSERT_OK(hipExtMallocWithFlags(&signal, sizeof(uint64_t), hipMallocSignalMemory));
  ASSERT_OK(hipStreamWaitValue32(nullptr, signal, 100, hipStreamWaitValueEq, UINT32_MAX));
  LaunchOthersAndRelease(static_cast<int*>(signal));
}

}  // namespace
}  // namespace tripod::conformance
