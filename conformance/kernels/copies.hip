// Copies and fills of long objects, at each alignment.

#include <cstdint>
#include <cstring>

#include "conformance/harness.h"

namespace tripod::conformance {
namespace {

template <typename T, int kCount>
struct Record {
  T values[kCount];
};

// The records start one element into their buffer, so they are no better aligned than their type.
template <typename T, int kCount>
__global__ void CopyAndFill(const T* from, T* to) {
  const unsigned i = threadIdx.x;
  Record<T, kCount> own = reinterpret_cast<const Record<T, kCount>*>(from + 1)[i];
  own.values[i % kCount] = 1;
  auto* records = reinterpret_cast<Record<T, kCount>*>(to + 1) + 2 * i;
  records[0] = own;
  memset(&records[1], static_cast<int>(i), sizeof(own));
}

template <typename T, int kCount>
void ExpectCopiesAndFills() {
  constexpr unsigned kThreads = 40;
  const auto numbers = Tabulate(kThreads * kCount + 1,
                                [](uint64_t i) { return static_cast<T>(i * 0x9e3779b97f4a7c15); });
  std::vector<T> expected(2 * kThreads * kCount + 2, 9);
  const Buffer<T> from(numbers);
  const Buffer<T> to(expected);
  CopyAndFill<T, kCount><<<1, kThreads>>>(from.data(), to.data());
  for (unsigned i = 0; i < kThreads; ++i) {
    T* first = &expected[1 + 2 * i * kCount];
    std::memcpy(first, &numbers[1 + i * kCount], kCount * sizeof(T));
    first[i % kCount] = 1;
    std::memset(first + kCount, static_cast<int>(i), kCount * sizeof(T));
  }
  EXPECT_EQ(to.Read(), expected) << kCount << " elements of " << sizeof(T) << " bytes";
}

TEST(Copies, OfLongRecordsTouchExactlyTheirBytes) {
  ExpectCopiesAndFills<uint8_t, 128>();
  ExpectCopiesAndFills<uint8_t, 131>();
  ExpectCopiesAndFills<uint16_t, 100>();
  ExpectCopiesAndFills<uint32_t, 32>();
  ExpectCopiesAndFills<uint32_t, 75>();
  ExpectCopiesAndFills<uint64_t, 16>();
  ExpectCopiesAndFills<uint64_t, 301>();
}

}  // namespace
}  // namespace tripod::conformance
