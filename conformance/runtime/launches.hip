// Launches that are refused, and the attributes of kernels.

#include <string>

#include "conformance/harness.h"

namespace tripod::conformance {
namespace {

__global__ void __launch_bounds__(128) Bounded(int* out) {
  __shared__ volatile int cells[100];
  cells[threadIdx.x % 100] = 1;
  __syncthreads();
  *out = cells[out[0]];
}

void ExpectRefusal(dim3 grid, dim3 block, size_t shared_bytes, hipError_t error,
                   const char* reason) {
  const Buffer<int> out(1);
  testing::internal::CaptureStderr();
  Bounded<<<grid, block, shared_bytes>>>(out.data());
  const std::string message = testing::internal::GetCapturedStderr();
  EXPECT_EQ(hipGetLastError(), error) << reason;
  EXPECT_NE(message.find("Bounded(int*)"), std::string::npos) << message;
  EXPECT_NE(message.find(reason), std::string::npos) << message;
  EXPECT_EQ(out.Read()[0], 0);
}

TEST(Launches, ABadOneSaysWhyAndDoesNotRun) {
  ExpectRefusal(0, 1, 0, hipErrorInvalidConfiguration, "the grid is 0 x 1 x 1");
  ExpectRefusal(dim3(1, 65536), 1, 0, hipErrorInvalidConfiguration,
                "its y must be from 1 to 65535");
  ExpectRefusal(1, dim3(4, 0), 0, hipErrorInvalidConfiguration, "the block is 4 x 0 x 1");
  ExpectRefusal(1, dim3(64, 17), 0, hipErrorInvalidConfiguration, "1088 threads");
  ExpectRefusal(1, 129, 0, hipErrorLaunchFailure, "__launch_bounds__ allows 128");
  ExpectRefusal(1, 1, Properties().sharedMemPerBlock, hipErrorInvalidValue, "400 static");
  ExpectRefusal(1, 1, size_t{1} << 32, hipErrorInvalidValue, "4294967296 dynamic");
}

TEST(Launches, NeedAKernelAndItsArguments) {
  EXPECT_EQ(hipLaunchKernel(reinterpret_cast<const void*>(Lanes), 1, 1, nullptr),
            hipErrorInvalidDeviceFunction);
  EXPECT_EQ(hipLaunchKernel(reinterpret_cast<const void*>(Bounded), 1, 1, nullptr),
            hipErrorInvalidValue);
}

TEST(Launches, AKernelKnowsItsBoundsAndSharedMemory) {
  const auto* kernel = reinterpret_cast<const void*>(Bounded);
  hipFuncAttributes attributes;
  ASSERT_OK(hipFuncGetAttributes(&attributes, kernel));
  EXPECT_EQ(attributes.maxThreadsPerBlock, 128);
  EXPECT_EQ(attributes.sharedSizeBytes, 400U);
  const int most = attributes.maxDynamicSharedSizeBytes;
  EXPECT_OK(hipFuncSetAttribute(kernel, hipFuncAttributeMaxDynamicSharedMemorySize, most));
  EXPECT_OK(hipFuncSetAttribute(kernel, hipFuncAttributeMax, 0));
  EXPECT_EQ(hipFuncSetAttribute(kernel, hipFuncAttributeMaxDynamicSharedMemorySize, most + 1),
            hipErrorInvalidValue);
}

struct Table {
  int at[8000];
};

__global__ void AddEnds(Table table, int* sum) { *sum = table.at[0] + table.at[7999]; }

TEST(Launches, ArgumentsMayHaveAlmost32KiB) {
  Table table = {{40}};
  table.at[7999] = 2;
  const Buffer<int> sum(1);
  AddEnds<<<1, 1>>>(table, sum.data());
  EXPECT_OK(hipGetLastError());
  EXPECT_EQ(sum.Read()[0], 42);
}

TEST(Launches, TheSharedMemoryThatIsAvailableIsTheMostThatFits) {
  for (const int wanted : {1, 2}) {
    size_t bytes = 0;
    int blocks = 0;
    ASSERT_OK(hipOccupancyAvailableDynamicSMemPerBlock(&bytes, Bounded, wanted, 128));
    EXPECT_OK(hipOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, Bounded, 128, bytes));
    EXPECT_GE(blocks, wanted);
    EXPECT_OK(hipOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, Bounded, 128, bytes + 1024));
    EXPECT_LT(blocks, wanted);
  }
}

}  // namespace
}  // namespace tripod::conformance
