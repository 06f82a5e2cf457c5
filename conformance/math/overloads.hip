// The other ways to reach the math library: std:: overloads, builtins, and the host.

#include <hip/hip_math_constants.h>

#include <cmath>
#include <numbers>
#include <type_traits>

#include "conformance/harness.h"

namespace tripod::conformance {
namespace {

// Inputs are computed in the kernel, and constants must give the same bits as they do.
#define TRIPOD_SAME(name) \
  (std::name(x) == name##f(x) && std::name(y) == name(y) && std::name(1) == name(1.0 + zero))

TEST(MathOverloads, StdGivesTheSameBits) {
  const auto same = OnDevice<int>(1, 64, [zero = 0.0] __device__(unsigned i) {
    const float x = (static_cast<float>(i) + 1) / 66;
    const double y = x;
    static_assert(std::is_same_v<decltype(std::sin(x) + rsqrt(x) + exp(x)), float>);
    static_assert(std::is_same_v<decltype(rsqrt(i)), double>);
    int exponent = 0;
    return TRIPOD_SAME(acos) && TRIPOD_SAME(asinh) && TRIPOD_SAME(atan) && TRIPOD_SAME(cbrt) &&
           TRIPOD_SAME(cos) && TRIPOD_SAME(cosh) && TRIPOD_SAME(erf) && TRIPOD_SAME(erfc) &&
           TRIPOD_SAME(exp) && TRIPOD_SAME(exp2) && TRIPOD_SAME(expm1) && TRIPOD_SAME(lgamma) &&
           TRIPOD_SAME(log) && TRIPOD_SAME(log10) && TRIPOD_SAME(log1p) && TRIPOD_SAME(lround) &&
           TRIPOD_SAME(round) && TRIPOD_SAME(sin) && TRIPOD_SAME(tan) && TRIPOD_SAME(tanh) &&
           TRIPOD_SAME(tgamma) && TRIPOD_SAME(ilogb) && std::pow(x, 2.5F) == powf(x, 2.5F) &&
           std::pow(y, 3) == powi(y, 3) && std::atan2(x, 2.0F) == atan2f(x, 2) &&
           std::fmod(9.0F, x) == fmodf(9, x) && std::hypot(x, 1.0F) == hypotf(x, 1) &&
           std::ldexp(x, 3) == 8 * x && std::scalbn(x, 3) == 8 * x &&
           std::scalbln(x, 3L) == 8 * x && std::nextafter(x, 2.0F) == nextafterf(x, 2) &&
           std::frexp(x, &exponent) == ldexpf(x, -exponent) && std::abs(-x) == x && abs(-y) == y &&
           erfinv(x) == erfinvf(x) && __builtin_sinf(x) == sinf(x);
  });
  EXPECT_EQ(same, std::vector(64, 1));
}

#define TRIPOD_OF_FLOAT(name) (name(x) == name##f(x))

TEST(MathOverloads, ThoseThatStdLacksKeepFloats) {
  const auto same = OnDevice<int>(1, 64, [] __device__(unsigned i) {
    const float x = (static_cast<float>(i) + 1) / 66;
    return TRIPOD_OF_FLOAT(cospi) && TRIPOD_OF_FLOAT(cyl_bessel_i0) &&
           TRIPOD_OF_FLOAT(cyl_bessel_i1) && TRIPOD_OF_FLOAT(erfcinv) && TRIPOD_OF_FLOAT(erfcx) &&
           TRIPOD_OF_FLOAT(exp10) && TRIPOD_OF_FLOAT(j0) && TRIPOD_OF_FLOAT(j1) &&
           TRIPOD_OF_FLOAT(normcdf) && TRIPOD_OF_FLOAT(normcdfinv) && TRIPOD_OF_FLOAT(rcbrt) &&
           TRIPOD_OF_FLOAT(rsqrt) && TRIPOD_OF_FLOAT(sinpi) && TRIPOD_OF_FLOAT(y0) &&
           TRIPOD_OF_FLOAT(y1);
  });
  EXPECT_EQ(same, std::vector(64, 1));
}

TEST(MathOverloads, FloatsWithPointersAndIntegers) {
  const auto same = OnDevice<int>(1, 64, [] __device__(unsigned i) {
    const float x = static_cast<float>(i) / 7;
    float whole = 0;
    float sines[2];
    float cosines[2];
    int quotient = 0;
    sincos(x, &sines[0], &cosines[0]);
    sincospi(x, &sines[1], &cosines[1]);
    return modf(x, &whole) == x - truncf(x) && whole == truncf(x) && pow(x, 3) == powif(x, 3) &&
           remquo(x, 2.0F, &quotient) == remainderf(x, 2) &&
           quotient == static_cast<int>(rintf(x / 2)) && sines[0] == sinf(x) &&
           cosines[0] == cosf(x) && sines[1] == sinpif(x) && cosines[1] == cospif(x);
  });
  EXPECT_EQ(same, std::vector(64, 1));
}

TEST(MathConstants, AreTheNearestValues) {
  EXPECT_EQ(HIP_PI, std::numbers::pi);
  EXPECT_EQ(HIP_L2E_F, std::numbers::log2e_v<float>);
  EXPECT_EQ(HIP_SQRT_TWO, std::numbers::sqrt2);
  EXPECT_EQ(HIP_PI_LO, sin(HIP_PI_HI));
  EXPECT_EQ(OnDevice<float>(1, 1, [] __device__(unsigned) { return HIP_INF_F; })[0], INFINITY);
}

TEST(MathOnTheHost, RsqrtSinpiAndCospi) {
  EXPECT_EQ(rsqrt(0.25), 2);
  EXPECT_EQ(rsqrtf(-0.0F), -INFINITY);
  EXPECT_DOUBLE_EQ(sinpi(1e15 + 0.25), std::sqrt(0.5));
  EXPECT_FLOAT_EQ(cospif(-2.75F), -std::sqrt(0.5F));
  EXPECT_TRUE(sinpi(-3.0) == 0 && std::signbit(sinpi(-3.0)));
  EXPECT_TRUE(cospi(1.5) == 0 && !std::signbit(cospi(1.5)));
}

}  // namespace
}  // namespace tripod::conformance
