// Allocations, copies and fills.

#include <cstdint>

#include "conformance/harness.h"

namespace tripod::conformance {
namespace {

TEST(Memory, AllocationsAreAlignedAndFreedOnce) {
  for (const size_t bytes : {1, 4097, 5 << 20}) {
    char* pointer = nullptr;
    ASSERT_OK(hipMalloc(&pointer, bytes));
    EXPECT_EQ(reinterpret_cast<uintptr_t>(pointer) % 256, 0U);
    EXPECT_EQ(hipFree(pointer + 1), hipErrorInvalidValue);
    EXPECT_OK(hipFree(pointer));
    EXPECT_EQ(hipFree(pointer), hipErrorInvalidValue);
  }
}

TEST(Memory, NothingAndTooMuch) {
  void* pointer = this;
  EXPECT_OK(hipMalloc(&pointer, 0));
  EXPECT_EQ(pointer, nullptr);
  EXPECT_OK(hipFree(nullptr));
  EXPECT_EQ(hipMalloc(&pointer, size_t{1} << 50), hipErrorOutOfMemory);
  EXPECT_EQ(hipMalloc(nullptr, 1), hipErrorInvalidValue);
  size_t available = 0;
  size_t total = 0;
  ASSERT_OK(hipMemGetInfo(&available, &total));
  EXPECT_GT(available, 0U);
  EXPECT_LE(available, total);
}

hipMemoryType TypeOf(const void* pointer) {
  hipPointerAttribute_t attributes = {};
  EXPECT_OK(hipPointerGetAttributes(&attributes, pointer));
  return attributes.type;
}

TEST(Memory, KernelsUsePinnedAndManagedMemory) {
  int* pinned = nullptr;
  int* managed = nullptr;
  ASSERT_OK(hipHostMalloc(&pinned, 2 * sizeof(int)));
  ASSERT_OK(hipMallocManaged(&managed, sizeof(int)));
  *pinned = 20;
  *managed = 22;
  void* mapped = nullptr;
  ASSERT_OK(hipHostGetDevicePointer(&mapped, pinned, 0));
  OnDevice<int>(1, 1, [=] __device__(unsigned) { return *managed += *static_cast<int*>(mapped); });
  EXPECT_EQ(*managed, 42);

  EXPECT_EQ(TypeOf(pinned + 1), hipMemoryTypeHost);
  EXPECT_EQ(TypeOf(managed), hipMemoryTypeManaged);
  EXPECT_EQ(TypeOf(Buffer<int>(1).data()), hipMemoryTypeDevice);
  EXPECT_EQ(TypeOf(static_cast<void*>(&mapped)), hipMemoryTypeUnregistered);
  EXPECT_EQ(hipHostFree(managed), hipErrorInvalidValue);
  EXPECT_OK(hipHostFree(pinned));
  EXPECT_OK(hipFree(managed));
}

TEST(Copies, SmallAndLargeInEveryDirection) {
  for (const unsigned size : {1, 1000, 3000001}) {
    const auto values = Tabulate(size, [](unsigned i) { return static_cast<uint8_t>(i % 251); });
    const Buffer<uint8_t> first(values);
    const Buffer<uint8_t> second(size);
    ASSERT_OK(hipMemcpy(second.data(), first.data(), size, hipMemcpyDefault));
    std::vector<uint8_t> copy(size);
    ASSERT_OK(hipMemcpy(copy.data(), second.Read().data(), size, hipMemcpyHostToHost));
    EXPECT_TRUE(copy == values) << size;
  }
}

TEST(Copies, APageableSourceMayChangeOnceTheCallReturns) {
  const OwnedStream stream;
  std::vector<int> values(1 << 20, 7);
  const Buffer<int> copy(values.size());
  ASSERT_OK(
      hipMemcpyAsync(copy.data(), values.data(), copy.bytes(), hipMemcpyHostToDevice, stream));
  std::ranges::fill(values, 0);
  EXPECT_TRUE(copy.Read() == std::vector(values.size(), 7));
}

TEST(Copies, RowsWithAPitch) {
  char* rows = nullptr;
  size_t pitch = 0;
  ASSERT_OK(hipMallocPitch(&rows, &pitch, 3, 2));
  ASSERT_OK(hipMemcpy2D(rows, pitch, "abc.def.", 4, 3, 2, hipMemcpyHostToDevice));
  char text[] = "----------";
  ASSERT_OK(hipMemcpy2D(text, 5, rows, pitch, 3, 2, hipMemcpyDeviceToHost));
  EXPECT_STREQ(text, "abc--def--");
  EXPECT_EQ(hipMemcpy2D(text, 2, rows, pitch, 3, 2, hipMemcpyDeviceToHost),
            hipErrorInvalidPitchValue);
  EXPECT_OK(hipFree(rows));
}

TEST(Copies, LongColumnsOfEachWidth) {
  constexpr unsigned kPitch = 40;
  constexpr unsigned kRows = 70001;
  const auto byte = [](unsigned i) { return static_cast<uint8_t>(i % 251); };
  const Buffer<uint8_t> from(Tabulate(kPitch * kRows, byte));
  for (const unsigned width : {3, 4, 8, 16, 17}) {
    const Buffer<uint8_t> to(std::vector<uint8_t>(size_t{kPitch} * kRows, 255));
    ASSERT_OK(
        hipMemcpy2D(to.data(), kPitch, from.data(), kPitch, width, kRows, hipMemcpyDeviceToDevice));
    ASSERT_OK(hipMemset2D(to.data() + 20, kPitch, 7, width, kRows));
    EXPECT_TRUE(to.Read() == Tabulate(kPitch * kRows,
                                      [&](unsigned i) -> uint8_t {
                                        if (i % kPitch < width) return byte(i);
                                        return (i % kPitch) - 20 < width ? 7 : 255;
                                      }))
        << width;
  }
}

TEST(Copies, BadOnesChangeNothing) {
  const Buffer<int> cells(std::vector{1, 2});
  const int source[3] = {};
  EXPECT_EQ(hipMemcpy(cells.data(), source, sizeof(source), hipMemcpyHostToDevice),
            hipErrorInvalidValue);
  EXPECT_EQ(hipMemcpy(cells.data(), nullptr, 4, hipMemcpyHostToDevice), hipErrorInvalidValue);
  EXPECT_EQ(hipMemcpy(cells.data(), source, 4, static_cast<hipMemcpyKind>(77)),
            hipErrorInvalidMemcpyDirection);
  EXPECT_EQ(hipMemset(cells.data() + 1, 0, 5), hipErrorInvalidValue);
  EXPECT_OK(hipMemcpy(nullptr, nullptr, 0, hipMemcpyDefault));
  EXPECT_EQ(cells.Read(), (std::vector{1, 2}));
}

TEST(Fills, OfEachWidth) {
  constexpr unsigned kWords = 300001;
  const Buffer<uint32_t> words(kWords);
  ASSERT_OK(hipMemsetD32(words.data(), 0x01020304, kWords));
  ASSERT_OK(hipMemsetD16(words.data(), 0xabcd, 3));
  ASSERT_OK(hipMemset(words.data(), 0x1ff, 1));
  std::vector<uint32_t> expected(kWords, 0x01020304);
  expected[0] = 0xabcdabff;
  expected[1] = 0x0102abcd;
  EXPECT_TRUE(words.Read() == expected);
}

}  // namespace
}  // namespace tripod::conformance
