// The random kernels that every run of the tests checks.

#include <gtest/gtest.h>

#include "conformance/communication/check.h"

namespace tripod::communication {
namespace {

using Communication = testing::TestWithParam<uint32_t>;

TEST_P(Communication, AgreesWithTheInterpreter) {
  const std::string difference = CheckSeed(GetParam());
  EXPECT_TRUE(difference.empty()) << difference;
}

INSTANTIATE_TEST_SUITE_P(Seeds, Communication, testing::Range(0U, 100U));

}  // namespace
}  // namespace tripod::communication
