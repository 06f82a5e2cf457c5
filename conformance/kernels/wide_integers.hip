// Integers of 128 bits, against the host's.

#include <array>

#include "conformance/harness.h"

namespace tripod::conformance {
namespace {

using Signed = __int128;
using Unsigned = unsigned __int128;

// Of every length. Runs of ones and zeros bring out the ties and the corrections of a division.
__host__ __device__ Unsigned Number(unsigned seed) {
  Unsigned x = 0;
  for (int digit = 0; digit < 4; ++digit) {
    seed = (seed ^ seed >> 15) * 0x2c1b3c6dU + 1;
    const unsigned kind = seed >> 29;
    x = x << 32 | (kind == 0 ? 0 : kind == 1 ? ~0U : kind == 2 ? 1U << 31 : seed * 0x9e3779b9U);
  }
  return (x >> (seed >> 8) % 128) + (x >> (seed >> 8) % 128 == 0);
}

template <typename Function>
void ExpectSameOnMany(Function function) {
  EXPECT_TRUE(OnDevice<decltype(function(0U))>(256, 256, function) == Tabulate(1 << 16, function));
}

TEST(WideIntegers, Divide) {
  ExpectSameOnMany([] __host__ __device__(unsigned i) {
    const Unsigned a = Number(i);
    const Unsigned b = Number(~i);
    const auto c = static_cast<Signed>(i % 2 == 0 ? a / 2 : -(a / 2));
    const auto d = static_cast<Signed>(i % 4 < 2 ? b : -b);
    return std::array<Unsigned, 6>{a / b,           a % b,          Unsigned(c / d),
                                   Unsigned(c % d), a % 1000000007, Unsigned(c / 16)};
  });
}

TEST(WideIntegers, ConvertToAndFromFloats) {
  ExpectSameOnMany([] __host__ __device__(unsigned i) {
    const Unsigned a = Number(i);
    const auto c = static_cast<Signed>(i % 2 == 0 ? a / 4 : -(a / 4));
    const std::array<double, 4> reals = {static_cast<double>(a), static_cast<double>(c),
                                         static_cast<float>(a), static_cast<float>(c)};
    return std::pair(reals, std::array{static_cast<Unsigned>(reals[0] * 0.75),
                                       Unsigned(static_cast<Signed>(reals[1] * 0.75)),
                                       Unsigned(static_cast<Signed>(static_cast<float>(c)))});
  });
}

// The last bit breaks the tie that a float would make of it.
TEST(WideIntegers, AreRoundedOnceToNarrowFloats) {
  const auto got = OnDevice<float>(1, 2, [] __device__(unsigned i) {
    return static_cast<float>(static_cast<__bf16>((Signed{257} << 100) + i));
  });
  EXPECT_EQ(got, (std::vector{0x100p100F, 0x102p100F}));
}

}  // namespace
}  // namespace tripod::conformance
