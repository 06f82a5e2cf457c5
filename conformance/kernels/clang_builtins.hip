// Clang's builtins that pass HIP's overloads by, and the parts of the standard library that use
// them.

#include <array>
#include <cmath>
#include <string_view>

#include "conformance/harness.h"

namespace tripod::conformance {
namespace {

template <typename T, int kSize>
using Vector = T __attribute__((ext_vector_type(kSize)));

TEST(ClangBuiltins, CompareAndSearchStrings) {
  ExpectSameAsHost([] __host__ __device__(unsigned i) {
    const auto sign = [](int x) { return x < 0 ? -1 : x > 0 ? 1 : 0; };
    char a[] = "abracadabra";
    char b[] = "abracadabra";
    a[i % 11] = static_cast<char>(i % 3 * 100);
    b[i % 7] = static_cast<char>(i % 2 * 100);
    const char* found = __builtin_strchr(a, i % 2 == 0 ? 'd' : 0);
    return std::array{
        static_cast<int>(__builtin_strlen(a)),    sign(__builtin_strcmp(a, b)),
        sign(__builtin_strncmp(a, b, i % 13)),    sign(__builtin_memcmp(a, b, i % 12)),
        found ? static_cast<int>(found - a) : -1, static_cast<int>(std::string_view(a).find("ca"))};
  });
}

TEST(ClangBuiltins, MathTakesVectorsHalvesAndLongDoubles) {
  const auto agree = OnDevice<unsigned>(1, 64, [] __device__(unsigned i) {
    const float x = (static_cast<float>(i) / 8) - 3;
    const Vector<float, 3> sines = __builtin_elementwise_sin(Vector<float, 3>{x, 2 * x, 0});
    const Vector<double, 2> rests =
        __builtin_elementwise_fmod(Vector<double, 2>{x, 7}, Vector<double, 2>{0.3, 4});
    const auto half = static_cast<_Float16>(x);
    float whole = 0;
    const float fraction = __builtin_modff(x, &whole);
    return (sines.x == sinf(x) && sines.y == sinf(2 * x) ? 1 : 0) |
           (rests.x == fmod(double{x}, 0.3) && rests.y == 3 ? 2 : 0) |
           (__builtin_elementwise_exp(half) == static_cast<_Float16>(expf(x)) ? 4 : 0) |
           (__builtin_elementwise_canonicalize(half) == half ? 8 : 0) |
           (whole == truncf(x) && fraction == x - whole && signbit(fraction) == signbit(x) ? 16
                                                                                           : 0) |
           (static_cast<double>(__builtin_hypotl(x, 2)) == hypot(double{x}, 2.0) ? 32 : 0);
  });
  EXPECT_EQ(agree, std::vector(64, 63U));
}

TEST(ClangBuiltins, VectorsOfBoolHaveBitsToSet) {
  const auto flip = [] __host__ __device__(unsigned i) {
    auto bits = __builtin_bit_cast(Vector<bool, 8>, static_cast<uint8_t>(i));
    bits[i % 8] = !bits[i % 8];
    return unsigned{__builtin_bit_cast(uint8_t, ~bits)};
  };
  ExpectSameAsHost(flip);
  EXPECT_EQ(flip(10), 0xf1U);
}

}  // namespace
}  // namespace tripod::conformance
