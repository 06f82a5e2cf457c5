// __managed__ variables.

#include "conformance/harness.h"

namespace tripod::conformance {
namespace {

__managed__ int counter = 40;
__managed__ __align__(128) double table[100] = {1, 2, 3};
__device__ __managed__ short untouched = 7;

// Read before main, and so before any call of the runtime.
const int kAtStart = counter;

TEST(ManagedVariables, TheHostAndKernelsShareThem) {
  EXPECT_EQ(kAtStart + untouched, 47);
  EXPECT_EQ(reinterpret_cast<uintptr_t>(table) % 128, 0U);
  counter = 2;
  table[99] = 0.5;
  const auto seen = OnDevice<double>(1, 100, [] __device__(unsigned i) {
    atomicAdd(&counter, 1);
    return table[i] *= 2;
  });
  EXPECT_EQ(counter, 102);
  EXPECT_EQ(seen[2] + seen[99], 7);
  EXPECT_EQ(seen, std::vector(table, table + 100));
}

TEST(ManagedVariables, AreSymbolsAndManagedMemory) {
  const int value = 9;
  size_t bytes = 0;
  hipPointerAttribute_t attributes = {};
  ASSERT_OK(hipMemcpyToSymbol(HIP_SYMBOL(counter), &value, sizeof(value)));
  ASSERT_OK(hipGetSymbolSize(&bytes, HIP_SYMBOL(table)));
  ASSERT_OK(hipPointerGetAttributes(&attributes, &table[5]));
  EXPECT_EQ(counter, 9);
  EXPECT_EQ(bytes, sizeof(table));
  EXPECT_EQ(attributes.type, hipMemoryTypeManaged);
  EXPECT_EQ(hipFree(table), hipErrorInvalidValue);
}

TEST(ManagedVariables, OutliveAReset) {
  const auto read = [] __device__(unsigned) { return counter; };
  counter = 5;
  EXPECT_EQ(OnDevice<int>(1, 1, read)[0], 5);
  ASSERT_OK(hipDeviceReset());
  ++counter;
  EXPECT_EQ(OnDevice<int>(1, 1, read)[0], 6);
}

}  // namespace
}  // namespace tripod::conformance
