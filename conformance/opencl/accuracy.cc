// The math functions that HIP lacks, in double, against the host's long double.

#include <cmath>
#include <numbers>
#include <random>

#include "conformance/opencl/harness.h"

namespace tripod::conformance {
namespace {

constexpr long double kPi = std::numbers::pi_v<long double>;

class Accuracy : public OpenCl {
 protected:
  // x lies within `limit`. Half of the values are spread over its binades, or come close to it.
  void ExpectOneUlp(const std::string& expression, double limit,
                    const std::function<long double(long double, long double)>& exact) {
    constexpr size_t kCount = 1 << 14;
    std::mt19937_64 random(7);
    std::vector<double> x(kCount);
    std::vector<double> y(kCount);
    for (size_t i = 0; i < kCount; ++i) {
      for (double* value : {&x[i], &y[i]}) {
        *value = std::uniform_real_distribution(-limit, limit)(random);
        if (i % 4 == 0) *value = std::ldexp(*value, -static_cast<int>(random() % 1070));
        if (i % 4 == 1) *value = limit - std::ldexp(std::abs(*value), -static_cast<int>(i % 53));
      }
    }
    cl_mem results = Buffer(x);
    EXPECT_CL(Launch(Kernel("kernel void run(global double* xs, global double* ys) {"
                            "const size_t i = get_global_id(0); const double x = xs[i], y = ys[i];"
                            "xs[i] = " +
                            expression + "; }"),
                     {{kCount}}, results, Buffer(y)));
    const std::vector<double> found = Read<double>(results);
    for (size_t i = 0; i < kCount; ++i) {
      const long double expected = exact(x[i], y[i]);
      if (found[i] == expected) continue;
      const long double ulp = std::ldexp(1.0L, std::max(std::ilogb(expected), -1022) - 52);
      ASSERT_LE(std::abs(found[i] - expected), ulp)
          << expression << std::hexfloat << " at " << x[i] << ", " << y[i];
    }
  }
};

TEST_F(Accuracy, AnglesInHalfTurns) {
  ExpectOneUlp("acospi(x)", 1, [](auto x, auto) { return std::acos(x) / kPi; });
  ExpectOneUlp("asinpi(x)", 1, [](auto x, auto) { return std::asin(x) / kPi; });
  ExpectOneUlp("atanpi(x)", 9, [](auto x, auto) { return std::atan(x) / kPi; });
  ExpectOneUlp("atan2pi(x, y)", 1e300, [](auto x, auto y) { return std::atan2(x, y) / kPi; });
  ExpectOneUlp("tanpi(x)", 2.5, [](auto x, auto) {
    const long double r = x - std::rint(x);
    return std::abs(r) < 0.25L ? std::tan(kPi * r)
                               : std::copysign(1 / std::tan(kPi * (0.5L - std::abs(r))), r);
  });
}

TEST_F(Accuracy, Roots) {
  ExpectOneUlp("rootn(x, 3)", 1e300, [](auto x, auto) { return std::cbrt(x); });
  ExpectOneUlp("rootn(fabs(x), -4)", 9,
               [](auto x, auto) { return 1 / std::sqrt(std::sqrt(std::abs(x))); });
  ExpectOneUlp("rootn(x, 1)", 1e307, [](auto x, auto) { return x; });
}

}  // namespace
}  // namespace tripod::conformance
