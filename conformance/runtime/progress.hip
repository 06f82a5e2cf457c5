// What is called resident makes progress, and so does every other stream.

#include <chrono>
#include <thread>

#include "conformance/harness.h"

namespace tripod::conformance {
namespace {

// With `kWorks`, the loop does more than wait.
template <bool kWorks>
__global__ void MeetTwice(unsigned* arrived, unsigned* tries) {
  for (unsigned sync_point = 1; sync_point <= 2; ++sync_point) {
    if (threadIdx.x == 0) {
      atomicAdd(arrived, 1);
      while (atomicAdd(arrived, 0) < sync_point * gridDim.x) {
        if (kWorks) ++tries[blockIdx.x];
      }
    }
    __syncthreads();
  }
}

TEST(Progress, AGridOfTheSizeThatOccupancyGivesIsResident) {
  for (const auto kernel : {MeetTwice<false>, MeetTwice<true>}) {
    for (const int threads : {256, 1024}) {
      int each = 0;
      ASSERT_OK(hipOccupancyMaxActiveBlocksPerMultiprocessor(&each, kernel, threads, 0));
      const unsigned blocks = each * Properties().multiProcessorCount;
      const Buffer<unsigned> arrived(1);
      const Buffer<unsigned> tries(blocks);
      kernel<<<blocks, threads>>>(arrived.data(), tries.data());
      EXPECT_EQ(arrived.Read()[0], 2 * blocks);
    }
  }
}

__global__ void AwaitFlag(const volatile int* flag) {
  while (*flag == 0) {
  }
}

__global__ void SetFlag(volatile int* flag) { *flag = 1; }

TEST(Progress, BlocksThatPollHoldUpNoCopyAndNoOtherStream) {
  constexpr size_t kBytes = 4 << 20;
  const OwnedStream polling(hipStreamNonBlocking);
  const OwnedStream other(hipStreamNonBlocking);
  const Buffer<char> copied(kBytes);
  const Buffer<int> flag(1);
  char* source = nullptr;
  ASSERT_OK(hipHostMalloc(&source, kBytes));
  std::fill_n(source, kBytes, 3);
  // On NVIDIA, loading a kernel waits for those that are running.
  SetFlag<<<1, 1>>>(flag.data());
  EXPECT_OK(hipMemset(flag.data(), 0, flag.bytes()));
  EXPECT_OK(hipDeviceSynchronize());

  AwaitFlag<<<Properties().multiProcessorCount, 64, 0, polling>>>(flag.data());
  std::this_thread::sleep_for(std::chrono::milliseconds(50));
  EXPECT_OK(hipMemcpyAsync(copied.data(), source, kBytes, hipMemcpyHostToDevice, other));
  EXPECT_OK(hipStreamSynchronize(other));
  SetFlag<<<1, 1, 0, other>>>(flag.data());
  EXPECT_OK(hipDeviceSynchronize());
  EXPECT_EQ(copied.Read().back(), 3);
  EXPECT_OK(hipHostFree(source));
}

}  // namespace
}  // namespace tripod::conformance
