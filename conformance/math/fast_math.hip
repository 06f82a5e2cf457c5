// With -ffast-math, the ordinary names give what the fast intrinsics do.

#include <cmath>

#include "conformance/harness.h"

namespace tripod::conformance {
namespace {

TEST(FastMath, UsesTheIntrinsics) {
  const auto same = OnDevice<int>(1, 64, [] __device__(unsigned i) {
    const float x = (static_cast<float>(i) + 1) / 32;
    float sine = 0;
    float cosine = 0;
    sincosf(x, &sine, &cosine);
    return sine == __sinf(x) && cosine == __cosf(x) && std::exp(x) == __expf(x) &&
           logf(x) == __logf(x) && tanf(x) == __tanf(x) && powf(x, 7.3F) == __powf(x, 7.3F);
  });
  EXPECT_EQ(same, std::vector(64, 1));
}

TEST(FastMath, OtherFunctionsStayClose) {
  const auto values = OnDevice<float>(1, 64, [] __device__(unsigned i) {
    return erff(0.03F * i) + rsqrtf(1.0F + i) + acosf(0.01F * i);
  });
  for (int i = 0; i < 64; ++i)
    EXPECT_NEAR(values[i], std::erf(0.03 * i) + 1 / std::sqrt(1.0 + i) + std::acos(0.01 * i), 1e-6);
}

}  // namespace
}  // namespace tripod::conformance
