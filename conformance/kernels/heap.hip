// The heap, memcpy and memset in kernels.

#include <array>

#include "conformance/harness.h"

namespace tripod::conformance {
namespace {

TEST(Heap, MemoryPassesFromKernelToKernel) {
  const Buffer<unsigned char*> blocks(300);
  OnDevice<int>(3, 100, [blocks = blocks.data()] __device__(unsigned i) {
    blocks[i] = static_cast<unsigned char*>(memset(malloc(i + 1), static_cast<int>(i), i + 1));
    return 0;
  });
  const auto sums = OnDevice<unsigned>(3, 100, [blocks = blocks.data()] __device__(unsigned i) {
    unsigned char* block = blocks[299 - i];
    unsigned sum = reinterpret_cast<uintptr_t>(block) % 16;
    for (unsigned k = 0; k < 300 - i; ++k) sum += block[k];
    free(block);
    free(nullptr);
    return sum;
  });
  EXPECT_EQ(sums, Tabulate(300, [](unsigned i) { return (299 - i) % 256 * (300 - i); }));
}

TEST(Heap, TooMuchGivesNull) {
  EXPECT_EQ(
      OnDevice<void*>(1, 2, [] __device__(unsigned i) { return malloc(size_t{1} << (60 + i)); }),
      std::vector<void*>(2));
}

struct Counted {
  __host__ __device__ ~Counted() { ++*count; }
  unsigned* count = nullptr;
};

TEST(Heap, NewAndDeleteRunConstructorsAndDestructors) {
  ExpectSameAsHost([] __host__ __device__(unsigned i) {
    unsigned count = 0;
    auto* many = new Counted[i % 9];
    for (unsigned k = 0; k < i % 9; ++k) many[k].count = &count;
    delete[] many;
    delete new Counted{&count};
    alignas(Counted) char room[sizeof(Counted)];
    (new (room) Counted{&count})->~Counted();
    return count;
  });
}

TEST(Bytes, AreCopiedAndSetAtAnyOffsetAndLength) {
  ExpectSameAsHost([] __host__ __device__(unsigned i) {
    std::array<unsigned char, 64> from = {};
    std::array<unsigned char, 64> to = {};
    for (unsigned k = 0; k < 64; ++k) from[k] = k + 1;
    memset(&to[i % 5], 0xee, i % 50);
    const void* end = memcpy(&to[i % 7], &from[i % 11], i % 37);
    to.back() = end == &to[i % 7];
    return to;
  });
}

}  // namespace
}  // namespace tripod::conformance
