// Stream-ordered allocation.

#include <cstdint>

#include "conformance/harness.h"

namespace tripod::conformance {
namespace {

constexpr size_t kBytes = size_t{4} << 20;

class Pools : public testing::Test {
 protected:
  void SetUp() override {
    const hipMemPoolProps properties = {.allocType = hipMemAllocationTypePinned,
                                        .location = {hipMemLocationTypeDevice, 0}};
    ASSERT_OK(hipMemPoolCreate(&pool_, &properties));
  }
  void TearDown() override {
    EXPECT_OK(hipMemPoolDestroy(pool_));
    EXPECT_EQ(hipMemPoolDestroy(pool_), hipErrorInvalidValue);
  }

  void* Allocate(hipStream_t stream) {
    void* memory = nullptr;
    EXPECT_OK(hipMallocFromPoolAsync(&memory, kBytes, pool_, stream));
    return memory;
  }

  uint64_t Get(hipMemPoolAttr attribute) {
    uint64_t value = 0;
    EXPECT_OK(hipMemPoolGetAttribute(pool_, attribute, &value));
    return value;
  }

  const OwnedStream stream_{hipStreamNonBlocking};
  hipMemPool_t pool_ = nullptr;
};

TEST_F(Pools, ReuseAPendingFreeOnlyInItsOwnStream) {
  const OwnedStream other(hipStreamNonBlocking);
  void* first = Allocate(stream_);
  const Gate gate(stream_);
  EXPECT_OK(hipFreeAsync(first, stream_));
  void* elsewhere = Allocate(other);
  EXPECT_NE(elsewhere, first);
  EXPECT_EQ(Allocate(stream_), first);
  EXPECT_OK(hipFreeAsync(first, stream_));
  EXPECT_OK(hipFreeAsync(elsewhere, other));
  EXPECT_EQ(hipFreeAsync(elsewhere, other), hipErrorInvalidValue);
}

TEST_F(Pools, KeepMemoryUpToTheThresholdUntilTrimmed) {
  uint64_t threshold = UINT64_MAX;
  ASSERT_OK(hipMemPoolSetAttribute(pool_, hipMemPoolAttrReleaseThreshold, &threshold));
  void* memory = Allocate(stream_);
  EXPECT_EQ(Get(hipMemPoolAttrUsedMemCurrent), kBytes);
  EXPECT_OK(hipFreeAsync(memory, stream_));
  EXPECT_OK(hipStreamSynchronize(stream_));
  EXPECT_EQ(Get(hipMemPoolAttrUsedMemCurrent), 0);
  EXPECT_EQ(Get(hipMemPoolAttrUsedMemHigh), kBytes);
  EXPECT_GE(Get(hipMemPoolAttrReservedMemCurrent), kBytes);
  EXPECT_OK(hipMemPoolTrimTo(pool_, 0));
  EXPECT_EQ(Get(hipMemPoolAttrReservedMemCurrent), 0);
}

TEST_F(Pools, GiveMemoryBackAtAWaitByDefault) {
  EXPECT_OK(hipFreeAsync(Allocate(stream_), stream_));
  EXPECT_OK(hipStreamSynchronize(stream_));
  EXPECT_EQ(Get(hipMemPoolAttrReservedMemCurrent), 0);
}

TEST_F(Pools, RefuseASizeThatWouldOverflow) {
  void* memory = nullptr;
  EXPECT_EQ(hipMallocFromPoolAsync(&memory, SIZE_MAX, pool_, stream_), hipErrorOutOfMemory);
}

TEST_F(Pools, ReuseAPendingFreeBehindALaterEvent) {
  const OwnedStream other(hipStreamNonBlocking);
  hipEvent_t event = nullptr;
  ASSERT_OK(hipEventCreate(&event));
  void* first = Allocate(stream_);
  const Gate gate(stream_);
  EXPECT_OK(hipEventRecord(event, stream_));
  EXPECT_OK(hipMemsetAsync(first, 1, kBytes, stream_));
  EXPECT_OK(hipFreeAsync(first, stream_));
  EXPECT_OK(hipStreamWaitEvent(other, event));
  void* too_early = Allocate(other);
  EXPECT_NE(too_early, first);
  EXPECT_OK(hipEventRecord(event, stream_));
  EXPECT_OK(hipStreamWaitEvent(other, event));
  EXPECT_EQ(Allocate(other), first);
  EXPECT_OK(hipFreeAsync(first, stream_));
  EXPECT_OK(hipFreeAsync(too_early, stream_));
  EXPECT_OK(hipEventDestroy(event));
}

}  // namespace
}  // namespace tripod::conformance
