// What the runtime knows of an address.

#include <cstdint>
#include <random>
#include <utility>
#include <vector>

#include "conformance/harness.h"

namespace tripod::conformance {
namespace {

TEST(Pointers, EachOfManyAllocationsIsFoundFromWithin) {
  std::minstd_rand random(1);
  std::vector<std::pair<char*, size_t>> blocks(300);
  for (int iteration = 0; iteration < 2; ++iteration) {
    for (auto& [start, bytes] : blocks) {
      if (start && random() % 2) continue;
      ASSERT_OK(hipFree(start));
      bytes = 1 + (random() % (size_t{1} << (random() % 23)));
      ASSERT_OK(hipMalloc(&start, bytes));
    }
  }
  for (const auto& [start, bytes] : blocks) {
    for (const size_t offset : {size_t{0}, random() % bytes, bytes - 1}) {
      std::pair<hipDeviceptr_t, size_t> found;
      EXPECT_OK(hipMemGetAddressRange(&found.first, &found.second, start + offset));
      EXPECT_EQ(found, (std::pair<hipDeviceptr_t, size_t>(start, bytes)));
    }
    ASSERT_OK(hipFree(start));
    EXPECT_EQ(hipMemGetAddressRange(nullptr, nullptr, start + bytes - 1), hipErrorNotFound);
  }
}

TEST(Pointers, ACopyFromFreedMemoryIsRefused) {
  void* memory = nullptr;
  ASSERT_OK(hipMalloc(&memory, 64 << 20));
  ASSERT_OK(hipFree(memory));
  int value = 0;
  EXPECT_EQ(hipMemcpy(&value, memory, sizeof(value), hipMemcpyDeviceToHost), hipErrorInvalidValue);
  EXPECT_EQ(hipMemcpy(memory, &value, sizeof(value), hipMemcpyHostToDevice), hipErrorInvalidValue);
}

TEST(Pointers, APositionMustBeWithinItsAllocation) {
  const Buffer<char> buffer(256);
  char byte = 0;
  const hipMemcpy3DParms copy = {.srcPos = {0, 1, 0},
                                 .srcPtr = {buffer.data(), 256, 256, 1},
                                 .dstPtr = {&byte, 1, 1, 1},
                                 .extent = {1, 1, 1},
                                 .kind = hipMemcpyDefault};
  EXPECT_EQ(hipMemcpy3D(&copy), hipErrorInvalidValue);
}

TEST(Pointers, ASizeTakesFourBytes) {
  const Buffer<char> buffer(100);
  uint32_t words[] = {0, 7};
  EXPECT_OK(hipPointerGetAttribute(words, HIP_POINTER_ATTRIBUTE_RANGE_SIZE, buffer.data()));
  EXPECT_EQ(std::pair(words[0], words[1]), std::pair(100U, 7U));
}

TEST(Pointers, ManagedMemoryStartsAPage) {
  for (const size_t bytes : {4096, 8192, 12288}) {
    void* memory = nullptr;
    ASSERT_OK(hipMallocManaged(&memory, bytes));
    EXPECT_EQ(reinterpret_cast<uintptr_t>(memory) % 4096, 0U);
    EXPECT_OK(hipFree(memory));
  }
}

TEST(Pointers, CopiesOfSynchronousMemoryHaveEndedWhenTheyReturn) {
  const Buffer<char> from(1 << 24);
  const Buffer<char> to(1 << 24);
  const unsigned on = 1;
  unsigned read = 0;
  ASSERT_OK(hipPointerSetAttribute(&on, HIP_POINTER_ATTRIBUTE_SYNC_MEMOPS, to.data()));
  EXPECT_OK(hipPointerGetAttribute(&read, HIP_POINTER_ATTRIBUTE_SYNC_MEMOPS, to.data()));
  EXPECT_EQ(read, on);
  EXPECT_OK(hipMemcpy(to.data(), from.data(), to.bytes(), hipMemcpyDeviceToDevice));
  EXPECT_OK(hipStreamQuery(nullptr));
}

TEST(Pointers, OnlyMappedMemoryCanBeRegistered) {
  int cell = 0;
  EXPECT_NE(hipHostRegister(&cell, size_t{1} << 30, 0), hipSuccess);
}

}  // namespace
}  // namespace tripod::conformance
