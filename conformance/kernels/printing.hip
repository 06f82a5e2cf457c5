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

TEST(Asserts, AFailureIsReportedUntilTheDeviceIsReset) {
  RequireFewerThan<<<1, 64>>>(64);
  ASSERT_OK(hipDeviceSynchronize());

  testing::internal::CaptureStderr();
  RequireFewerThan<<<1, 64>>>(63);
  EXPECT_EQ(hipDeviceSynchronize(), hipErrorAssert);
  EXPECT_NE(testing::internal::GetCapturedStderr().find("threadIdx.x < limit"), std::string::npos);
  EXPECT_EQ(hipDeviceSynchronize(), hipErrorAssert);

  ASSERT_OK(hipDeviceReset());
  RequireFewerThan<<<1, 64>>>(64);
  EXPECT_OK(hipDeviceSynchronize());
}

}  // namespace
}  // namespace tripod::conformance
