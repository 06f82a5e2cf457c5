// cr_expf, tripod_expf and their kin give the same bits on the host and in a kernel, where the
// ordinary names are rounded. This source is compiled with --device-math=rounded.

#include <hip/hip_accurate_math.h>

#include <array>
#include <bit>
#include <cmath>

#include "conformance/harness.h"

namespace tripod::conformance {
namespace {

// Of either sign. Most are near 1, and one in four has any exponent at all.
template <typename T>
__host__ __device__ T Input(unsigned i, unsigned argument) {
  uint64_t bits = (i + 1) * 0x9e3779b97f4a7c15 * (2 * argument + 1);
  bits = (bits ^ bits >> 29) * 0xbf58476d1ce4e5b9;
  if (i % 4 != 0) return static_cast<T>(static_cast<int64_t>(bits)) * T{0x1p-63} * T(1 << i % 7);
  if constexpr (sizeof(T) == 4) return std::bit_cast<T>(static_cast<uint32_t>(bits >> 32));
  if constexpr (sizeof(T) == 8) return std::bit_cast<T>(bits);
}

template <typename T>
__host__ __device__ uint64_t BitsOf(T value) {
  return __builtin_isnan(value) ? 1 : std::bit_cast<uint64_t>(double{value});
}

// Each parameter that the lists name.
#define TRIPOD_INPUTS(T)                                                              \
  const T terms[] = {Input<T>(i, 0), Input<T>(i, 1), Input<T>(i, 2), Input<T>(i, 3)}; \
  [[maybe_unused]] const auto [x, y, z, w] = terms;                                   \
  [[maybe_unused]] const int n = static_cast<int>(i % 11) - 3;                        \
  [[maybe_unused]] const int count = 1 + static_cast<int>(i % 4)
#define TRIPOD_ACCURATE(T, name, parameters, arguments) BitsOf(tripod_##name arguments),
#define TRIPOD_ROUNDED(T, name, parameters, arguments) BitsOf(cr_##name arguments),

template <typename OnTheDevice, typename OnTheHost>
void ExpectSameBits(OnTheDevice on_device, OnTheHost on_host) {
  const auto found = OnDevice<decltype(on_host(0))>(16, 128, on_device);
  for (unsigned i = 0; i < found.size(); ++i) ASSERT_EQ(found[i], on_host(i)) << "for input " << i;
}

TEST(NamedTiers, AccurateFloats) {
  const auto all = [] __host__ __device__(unsigned i) {
    TRIPOD_INPUTS(float);
    return std::to_array({__TRIPOD_INEXACT_MATH(TRIPOD_ACCURATE, float, f)});
  };
  ExpectSameBits(all, all);
}

TEST(NamedTiers, AccurateDoubles) {
  const auto all = [] __host__ __device__(unsigned i) {
    TRIPOD_INPUTS(double);
    return std::to_array({__TRIPOD_INEXACT_MATH(TRIPOD_ACCURATE, double, )});
  };
  ExpectSameBits(all, all);
}

TEST(NamedTiers, RoundedFloats) {
  const auto all = [] __host__ __device__(unsigned i) {
    TRIPOD_INPUTS(float);
    return std::to_array({__TRIPOD_ROUNDED_MATH(TRIPOD_ROUNDED, float, f)});
  };
  ExpectSameBits(all, all);
}

TEST(NamedTiers, TheOptionReachesOverloadsAndSinCos) {
  ExpectSameBits(
      [] __device__(unsigned i) {
        const auto x = Input<float>(i, 0);
        float results[4];
        sincosf(x, &results[0], &results[1]);
        sincospif(x, &results[2], &results[3]);
        return std::to_array({BitsOf(results[0]), BitsOf(results[1]), BitsOf(results[2]),
                              BitsOf(results[3]), BitsOf(std::exp(x)), BitsOf(__builtin_tanf(x))});
      },
      [](unsigned i) {
        const auto x = Input<float>(i, 0);
        return std::to_array({BitsOf(cr_sinf(x)), BitsOf(cr_cosf(x)), BitsOf(cr_sinpif(x)),
                              BitsOf(cr_cospif(x)), BitsOf(cr_expf(x)), BitsOf(cr_tanf(x))});
      });
}

}  // namespace
}  // namespace tripod::conformance
