// The rounded powf, hypotf and atan2f where their results are midpoints between floats, or nearly.

#include <gtest/gtest.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <random>

#include "reference/settled.h"
#include "tools/ulp/measure.h"
#include "tools/ulp/values.h"

namespace tripod::ulp {
namespace {

class Midpoints : public testing::Test {
 protected:
  // `exact` is on the right side of every midpoint, or is one.
  void Add(float x, float y, Real exact) {
    inputs_.push_back({Encode(x, Type::kFloat), Encode(y, Type::kFloat)});
    expected_.push_back(Encode(exact, Type::kFloat));
    ties_ += exact == reference::NearestMidpoint(exact) ? 1 : 0;
  }

  // Of many random pairs, the few whose results are so near a midpoint that they take the slow
  // path.
  void AddNearest(reference::Function function, float low, float high) {
    std::mt19937 random(5);
    std::uniform_real_distribution<float> any(low, high);
    for (int found = 0; found < 100;) {
      const Arguments a = {any(random), any(random)};
      const Real value = function(a);
      if (!(std::abs(value - reference::NearestMidpoint(value)) < std::abs(value) * 0x1p-37L))
        continue;
      Add(a[0], a[1], reference::Precisely(function, a));
      ++found;
    }
  }

  void Check(std::string_view name, int least_ties) {
    EXPECT_GE(ties_, least_ties);
    const Function& function = *std::ranges::find_if(Functions(), [&](const Function& each) {
      return each.name == name && each.tier == Tier::kRounded;
    });
    const std::vector<Bits> found = Evaluate(function, inputs_).value();
    for (size_t i = 0; i < found.size(); ++i)
      ASSERT_EQ(found[i], expected_[i]) << "at " << Show(function, inputs_[i]);
  }

 private:
  std::vector<Inputs> inputs_;
  std::vector<Bits> expected_;
  int ties_ = 0;
};

// (m^root)^(n / root) = m^n, for every m that gives 25 bits or less, in normal and subnormal
// results.
TEST_F(Midpoints, Pow) {
  for (const int root : {1, 2, 4, 8}) {
    for (int n = 3; n <= 15; ++n) {
      for (int m = 3; std::pow(m, n) < 0x1p25L && std::pow(m, root) < 0x1p24L; m += 2) {
        for (int e = -150 / n - 1; e <= 100 / n && e * root <= 100; ++e) {
          if (e * root < -126) continue;
          const Real base = std::ldexp(Real(m), e);
          Add(std::pow(base, root), static_cast<float>(n) / root, std::pow(base, n));
          if (root == 1) Add(-base, n, std::pow(-base, n));
        }
      }
    }
  }
  Add(0.5, 150, 0x1p-150L);
  Add(0x1p100, -1.5, 0x1p-150L);
  AddNearest(reference::Pow, 0, 20);
  Check("powf", 1000);
}

// Pythagorean triples, and their neighbours.
TEST_F(Midpoints, Hypot) {
  for (int64_t m = 3000; m < 4400; m += 7) {
    for (int64_t n = 1001; n < m; n += 98) {
      const int64_t odd = (m * m) - (n * n);
      if (odd >= 1 << 24 || m * n >= 1 << 24) continue;
      const auto even = static_cast<float>(2 * m * n);
      Add(odd, even, (m * m) + (n * n));
      Add(odd + 1, even, std::hypot(Real(odd + 1), Real(even)));
    }
  }
  // sqrt(x^2 + x) = x + 1/2 - 1 / (8 x) + ..., where x is a square.
  for (int root = 2897; root < 4096; ++root)
    Add(root * root, root, std::hypot(Real(root * root), Real(root)));
  AddNearest(reference::Hypot, -10, 10);
  Check("hypotf", 500);
}

// A quotient that is a subnormal midpoint is a little more than its angle.
TEST_F(Midpoints, Atan2) {
  for (int odd = 1; odd < 200; odd += 2) {
    for (const float sign : {-1, 1})
      Add(sign * odd * 0x1p-100F, 0x1p50F, sign * (odd - 0.5L) * 0x1p-150L);
  }
  AddNearest(reference::Atan2, -10, 10);
  Check("atan2f", 0);
}

}  // namespace
}  // namespace tripod::ulp
