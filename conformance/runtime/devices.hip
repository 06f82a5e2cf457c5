// Devices and errors.

#include <cstring>
#include <thread>

#include "conformance/harness.h"

namespace tripod::conformance {
namespace {

TEST(Devices, PropertiesAndAttributesAgree) {
  const hipDeviceProp_t properties = Properties();
  EXPECT_TRUE(properties.warpSize == 32 || properties.warpSize == 64);
  EXPECT_EQ(properties.maxThreadsPerBlock, 1024);
  for (const auto& [attribute, expected] :
       {std::pair(hipDeviceAttributeWarpSize, properties.warpSize),
        {hipDeviceAttributeMultiprocessorCount, properties.multiProcessorCount},
        {hipDeviceAttributeMaxGridDimY, properties.maxGridSize[1]}}) {
    int value = 0;
    EXPECT_OK(hipDeviceGetAttribute(&value, attribute, 0));
    EXPECT_EQ(value, expected);
    EXPECT_GT(value, 0);
  }
  char name[4];
  ASSERT_OK(hipDeviceGetName(name, sizeof(name), 0));
  EXPECT_EQ(name, std::string(properties.name, 3));
  size_t bytes = 0;
  ASSERT_OK(hipDeviceTotalMem(&bytes, 0));
  EXPECT_EQ(bytes, properties.totalGlobalMem);
}

TEST(Devices, OrdinalsAreChecked) {
  int count = 0;
  ASSERT_OK(hipGetDeviceCount(&count));
  EXPECT_EQ(hipSetDevice(count), hipErrorInvalidDevice);
  hipDeviceProp_t properties;
  EXPECT_EQ(hipGetDeviceProperties(&properties, -1), hipErrorInvalidDevice);
  EXPECT_EQ(hipGetDeviceProperties(nullptr, 0), hipErrorInvalidValue);
  int current = -1;
  ASSERT_OK(hipGetDevice(&current));
  EXPECT_EQ(current, 0);
}

TEST(Devices, AResetFreesMemoryAndStreams) {
  void* memory = nullptr;
  hipStream_t stream = nullptr;
  ASSERT_OK(hipMalloc(&memory, 100));
  ASSERT_OK(hipStreamCreate(&stream));
  ASSERT_OK(hipDeviceReset());
  EXPECT_EQ(hipFree(memory), hipErrorInvalidValue);
  EXPECT_EQ(hipStreamSynchronize(stream), hipErrorInvalidHandle);
}

TEST(Errors, TheLastOneStaysUntilItIsRead) {
  EXPECT_EQ(hipSetDevice(-1), hipErrorInvalidDevice);
  EXPECT_OK(hipDeviceSynchronize());
  EXPECT_EQ(hipPeekAtLastError(), hipErrorInvalidDevice);
  std::thread([] { EXPECT_OK(hipGetLastError()); }).join();
  EXPECT_EQ(hipGetLastError(), hipErrorInvalidDevice);
  EXPECT_OK(hipGetLastError());
}

TEST(Errors, HaveNamesAndDescriptions) {
  EXPECT_STREQ(hipGetErrorName(hipErrorOutOfMemory), "hipErrorOutOfMemory");
  EXPECT_STREQ(hipGetErrorString(hipErrorOutOfMemory), "out of memory");
}

}  // namespace
}  // namespace tripod::conformance
