// Every row of hip-ulp's table: within its bound, exact where C says so, and with the GPU's bits.

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "reference/settled.h"
#include "support/file.h"
#include "tools/ulp/measure.h"
#include "tools/ulp/values.h"

namespace tripod::ulp {

void PrintTo(const Function& function, std::ostream* stream) {
  *stream << function.name;
  if (function.tier != Tier::kAccurate) *stream << '_' << NameOf(function.tier);
}

namespace {

// What an NVIDIA GPU gave. CONTRIBUTING.md says how to record it again.
const Report& Recorded() {
  static const Report kReport =
      ReadFile("conformance/math/gpu_report.json").and_then(ReadReport).value();
  return kReport;
}

class Math : public testing::TestWithParam<Function> {};

TEST_P(Math, IsWithinItsBoundAndHasTheRecordedBits) {
  const Function& function = GetParam();
  for (const Range& range : RangesOf(function)) {
    const Measurement found = Measure(function, range, {}).value();
    EXPECT_LE(found.bound_used, 1) << "at " << found.bound_input;
    // The bound leaves a rounded result no choice, and fast ones differ between devices.
    if (function.tier != Tier::kAccurate) continue;
    const auto recorded = std::ranges::find_if(Recorded(), [&](const Measurement& each) {
      return each.function == found.function && each.range == found.range;
    });
    ASSERT_NE(recorded, Recorded().end()) << "nothing is recorded over " << found.range;
    if (!function.approximate) EXPECT_EQ(found.hash, recorded->hash) << "over " << found.range;
  }

  for (const auto& [arguments, result] : function.exact) {
    Inputs inputs = {};
    for (size_t i = 0; i < function.kernels.parameters.size(); ++i)
      inputs[i] = Encode(arguments[i], function.kernels.parameters[i]);
    const Real found = Decode(Evaluate(function, {inputs}).value()[0], function.kernels.result);
    EXPECT_EQ(Distance(found, result, function.kernels.result), 0)
        << found << " at " << Show(function, inputs);
  }
}

INSTANTIATE_TEST_SUITE_P(, Math, testing::ValuesIn(Functions()), testing::PrintToStringParamName());

const Function& Named(std::string_view name) {
  return *std::ranges::find(Functions(), name, &Function::name);
}

// The reference is moved, for the inputs of one binade only.
TEST(MathHarness, CatchesAPlantedErrorOfTwoUlps) {
  Function planted = Named("sinf");
  planted.reference = [](const Arguments& a) {
    const Real exact = reference::Sin(a);
    return exact + (std::ilogb(a[0]) == 77 ? 2 * UlpOf(exact, Type::kFloat) : 0);
  };
  const Measurement found = Measure(planted, {.kind = Range::kBinades}, {}).value();
  EXPECT_GT(found.bound_used, 1);
  EXPECT_NEAR(found.worst_error, 2, 0.8);
  EXPECT_TRUE(found.worst_input.ends_with("p+77")) << found.worst_input;
}

// The result is the other float next to a midpoint that the twin cannot tell from the exact value.
TEST(MathHarness, ASweepLeavesNearMidpointsToTheReference) {
  Function planted = *std::ranges::find_if(Functions(), [](const Function& each) {
    return each.name == "logf" && each.tier == Tier::kRounded;
  });
  const Plan binade_of_eight = {.shard = 130, .shard_count = 512};
  const Measurement right = Measure(planted, {.kind = Range::kAll}, binade_of_eight).value();
  EXPECT_EQ(right.correctly_rounded, 1U << 23);
  planted.reference = [](const Arguments& a) {
    const Real exact = reference::Log(a);
    return a[0] == 0x1.2f1fd6p+3L ? 2 * reference::NearestMidpoint(exact) - exact : exact;
  };
  const Measurement wrong = Measure(planted, {.kind = Range::kAll}, binade_of_eight).value();
  EXPECT_EQ(wrong.correctly_rounded, (1U << 23) - 1);
  EXPECT_GT(wrong.bound_used, 1);
}

TEST(MathHarness, InputsWithNoPromiseAreNotCounted) {
  const Range beyond = {.kind = Range::kBox, .box = {{4, 8}}};
  EXPECT_EQ(Measure(Named("__sinf"), beyond, {}).value().count, 0U);
}

TEST(MathHarness, ASweepOfOneBinadeFindsNoLessThanItsSamples) {
  const Function& function = Named("expf");
  const Measurement all =
      Measure(function, {.kind = Range::kAll}, {.shard = 127, .shard_count = 512}).value();
  const Measurement some =
      Measure(function, {.kind = Range::kBox, .box = {{1, 1.999}}}, {}).value();
  EXPECT_EQ(all.count, 1U << 23);
  EXPECT_GE(all.worst_error, some.worst_error);
  EXPECT_LE(all.worst_error, 1);
}

// Values from tables that owe nothing to Boost.
TEST(MathHarness, KnownValuesAtTheEdges) {
  const auto at = [](std::string_view name, Arguments arguments) {
    const Function& function = Named(name);
    const std::vector<Type>& types = function.kernels.parameters;
    const Inputs inputs = {Encode(arguments[0], types.front()), Encode(arguments[1], types.back())};
    return static_cast<double>(
        Decode(Evaluate(function, {inputs}).value()[0], function.kernels.result));
  };
  EXPECT_NEAR(at("tgammaf", {-0x1.17d95cp+5}), -0x1.de3a1p-128, 0x1p-149);
  EXPECT_NEAR(at("cyl_bessel_i0", {713}), 6.705128263670996e307, 0x1p970);
  EXPECT_NEAR(at("jnf", {10, 1}), 2.6306151e-10, 0x1p-55);
}

}  // namespace
}  // namespace tripod::ulp
