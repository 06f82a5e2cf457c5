// Branches and loops that lanes take differently.

#include "conformance/harness.h"

namespace tripod::conformance {
namespace {

TEST(ControlFlow, LanesLeaveALoopAtDifferentTimes) {
  ExpectSameAsHost([] __host__ __device__(unsigned i) {
    unsigned steps = 0;
    for (unsigned n = i + 1; n != 1; ++steps) n = n % 2 == 0 ? n / 2 : 3 * n + 1;
    return steps;
  });
}

TEST(ControlFlow, ACounterThatIsUniformInALoopVariesAfterIt) {
  ExpectSameAsHost([] __host__ __device__(unsigned i) {
    unsigned k = 0;
    while (k * k * k + k < i * 7) ++k;
    return k;
  });
}

TEST(ControlFlow, BreakContinueAndReturnInNestedLoops) {
  ExpectSameAsHost([] __host__ __device__(unsigned i) {
    unsigned sum = 0;
    for (unsigned a = 0; a < i % 9; ++a) {
      if ((a + i) % 4 == 0) continue;
      for (unsigned b = a; b < i; b += 3) {
        if ((b ^ i) % 7 == 0) break;
        if (sum > 900) return sum + a;
        sum += b;
      }
    }
    return sum;
  });
}

TEST(ControlFlow, ALoopWithTwoEntries) {
  ExpectSameAsHost([] __host__ __device__(unsigned i) {
    unsigned x = i;
    unsigned left = i % 13;
    if (i % 3 == 0) goto second;
  first:
    x = x * 5 + 1;
    if (left-- == 0) return x;
  second:
    x ^= x >> 3;
    if (x % 5 != 0) goto first;
    if (left-- != 0) goto second;
    return ~x;
  });
}

TEST(ControlFlow, ASwitchFallsThroughIntoALoop) {
  ExpectSameAsHost([] __host__ __device__(unsigned i) {
    unsigned x = 1;
    unsigned iterations = i / 3 % 5;
    switch (i % 4) {
      case 0:
        do {
          x += i;
          [[fallthrough]];
          case 1:
            x *= 3;
            [[fallthrough]];
          case 2:
            x ^= 0x55;
        } while (iterations-- != 0);
        break;
      default:
        x = 99;
    }
    return x;
  });
}

TEST(ControlFlow, EachThreadHasItsCoordinatesInAnyBlockShape) {
  const dim3 grid(2, 3, 2);
  for (const dim3 block : {dim3(1), dim3(33), dim3(16, 16), dim3(8, 4, 3), dim3(3, 5, 7),
                           dim3(1, 40), dim3(48, 2), dim3(64, 2, 2), dim3(1024), dim3(2, 2, 64)}) {
    const auto packed = OnDevice<unsigned>(grid, block, [] __device__(unsigned) {
      return threadIdx.x | threadIdx.y << 10 | threadIdx.z << 16 | blockIdx.x << 24 |
             blockIdx.y << 26 | blockIdx.z << 28;
    });
    EXPECT_EQ(packed, Tabulate(Volume(grid) * Volume(block),
                               [&](unsigned i) {
                                 const unsigned t = i % Volume(block);
                                 const unsigned b = i / Volume(block);
                                 return t % block.x | t / block.x % block.y << 10 |
                                        t / block.x / block.y << 16 | b % 2 << 24 |
                                        b / 2 % 3 << 26 | b / 6 << 28;
                               }))
        << block.x << " x " << block.y << " x " << block.z;
  }
}

}  // namespace
}  // namespace tripod::conformance
