// printf and assert.

#undef NDEBUG

#include <cassert>
#include <string>

#include "conformance/harness.h"

namespace tripod::conformance {
namespace {

template <typename Function>
std::string OutputOf(unsigned threads, Function function) {
  testing::internal::CaptureStdout();
  OnDevice<int>(1, threads, function);
  EXPECT_OK(hipDeviceSynchronize());
  return testing::internal::GetCapturedStdout();
}

TEST(Printing, FormatsAsCDoes) {
  EXPECT_EQ(OutputOf(1,
                     [](unsigned) {
                       return printf("%10s %i\n%c %5.2f %lld %#x%%\n", "123", 1, 'x', 2.5F,
                                     -(1LL << 40), 255U);
                     }),
            "       123 1\nx  2.50 -1099511627776 0xff%\n");
}

TEST(Printing, OnlyActiveLanesPrint) {
  EXPECT_EQ(OutputOf(64, [](unsigned i) { return i == 37 ? printf("%u\n", i) : 0; }), "37\n");
}

__global__ void RequireFewerThan(unsigned limit) { assert(threadIdx.x < limit); }

hipError_t Require(unsigned limit) {
  RequireFewerThan<<<1, 64>>>(limit);
  return hipDeviceSynchronize();
}

// A device either recovers wholly or goes on reporting the fault.
bool FailsUntilReset() {
  if (Require(64) != hipSuccess || Require(63) != hipErrorAssert || Require(64) != hipErrorAssert)
    return false;
  const hipError_t reset = hipDeviceReset();
  const bool must_recover = std::string_view(Properties().gcnArchName).starts_with("x86");
  return reset == hipSuccess ? Require(64) == hipSuccess : reset == hipErrorAssert && !must_recover;
}

// In a process of its own, since an NVIDIA GPU does not recover.
TEST(Asserts, AFailureIsReportedUntilTheDeviceIsReset) {
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  EXPECT_EXIT(std::exit(FailsUntilReset() ? 0 : 1), testing::ExitedWithCode(0),
              "threadIdx.x < limit");
}

}  // namespace
}  // namespace tripod::conformance
