// printf and assert.

#undef NDEBUG

#include <unistd.h>
#include <algorithm>
#include <cassert>
#include <climits>
#include <set>
#include <sstream>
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

std::multiset<std::string> SortedLines(const std::string& text) {
  std::multiset<std::string> lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) lines.insert(line);
  return lines;
}

// The last value keeps a format with no others from a warning.
template <typename... Values>
__host__ __device__ int Print(const char* format, Values... values) {
  return printf(format, values..., 0);
}

TEST(Printing, FormatsAsCDoes) {
  EXPECT_EQ(OutputOf(1,
                     [] __host__ __device__(unsigned) {
                       return printf("%10s %i\n%c %5.2f %lld %#x%%\n", "123", 1, 'x', 2.5F,
                                     -(1LL << 40), 255U);
                     }),
            "       123 1\nx  2.50 -1099511627776 0xff%\n");
}

TEST(Printing, OnlyActiveLanesPrint) {
  EXPECT_EQ(OutputOf(64, [] __device__(unsigned i) { return i == 37 ? printf("%u\n", i) : 0; }),
            "37\n");
}

#define TRIPOD_FORMATS(print)                                                                      \
  print("%hhd %hu %ld %lu %llx %jd %zu %td|%+05d|% d|%-6d|%#o %X\n", 300, 70000, -5L, ~0UL, ~0ULL, \
        INTMAX_MIN, sizeof(long), ptrdiff_t{-3}, 42, 42, 42, 8U, 0xabcU) +                         \
      print("%e %E %g %G %a %A %F %f %#.0f %.30f %lf\n", 1e-310, -2.5, 1e-5, 1e20, 0.1, 1.0,       \
            double{INFINITY}, 1e100, 3.0, 0.1, -0.0) +                                             \
      print("%*d|%-*d|%.*f|%*.*s|%.*s|%.2s|%c%lc|%ls|%p %p|%s|100%%\n", 5, 1, 5, 2, 1, 0.25, -6,   \
            3, own, -1, "all", unended, 'a', L'b', L"wide", nullptr,                               \
            reinterpret_cast<void*>(0xabc), "") +                                                  \
      print("no values\n")

#ifdef __HIP__
TEST(Printing, EveryConversionOfC) {
  const auto print_all = [](unsigned i, auto print) {
    char own[] = "private";
    const char unended[] = {'x', 'y'};
    own[i] = 'P';
    return TRIPOD_FORMATS(print);
  };
  testing::internal::CaptureStdout();
  const int length = print_all(0, [](auto... values) { return Print(values...); });
  const std::string expected = testing::internal::GetCapturedStdout();
  const Buffer<int> result(1);
  const std::string printed = OutputOf(1, [=, result = result.data()] __device__(unsigned i) {
    return *result = print_all(i, [](auto... values) { return Print(values...); });
  });
  // The calls are operands of one sum, so they come in any order.
  EXPECT_EQ(SortedLines(printed), SortedLines(expected));
  EXPECT_EQ(result.Read()[0], length);
}

TEST(Printing, AnAbsurdWidthIsAnError) {
  const Buffer<int> buffer(4);
  testing::internal::CaptureStderr();
  EXPECT_EQ(OutputOf(1,
                     [results = buffer.data()] __device__(unsigned) {
                       results[0] = Print("a%*d", INT_MIN, 1);
                       results[1] = Print("b%99999999999999999999d", 1);
                       results[2] = Print("c%.2000000000f", 1.0);
                       return results[3] = Print("%.*s", INT_MAX, "whole");
                     }),
            "whole");
  EXPECT_NE(testing::internal::GetCapturedStderr().find("exceed 1048576 at %*d"),
            std::string::npos);
  EXPECT_EQ(buffer.Read(), (std::vector{-1, -1, -1, 5}));
}

TEST(Printing, AMalformedConversionTakesOneWidth) {
  EXPECT_EQ(OutputOf(1, [] __device__(unsigned) { return Print("%***d|%s", 3, 7, "next"); }),
            "  7|next");
}
#endif

// Several megabytes, which is more than a GPU's buffer holds at once.
TEST(Printing, ManyThreadsPrintWholeLines) {
  constexpr unsigned kIterations = 60;
  const std::string printed = OutputOf(1000, [] __device__(unsigned i) {
    const char* words[] = {"one", "quite a lot longer than the others are", "three"};
    for (unsigned k = i * kIterations; k < (i + 1) * kIterations; ++k)
      printf("%s %s %s %u\n", words[k % 3], words[1], words[i % 3], k);
    return 0;
  });
  const char* words[] = {"one", "quite a lot longer than the others are", "three"};
  std::ostringstream expected;
  for (unsigned k = 0; k < 1000 * kIterations; ++k)
    expected << words[k % 3] << ' ' << words[1] << ' ' << words[k / kIterations % 3] << ' ' << k
             << '\n';
  std::vector<std::string> wrong;
  std::ranges::set_symmetric_difference(SortedLines(printed), SortedLines(expected.str()),
                                        std::back_inserter(wrong));
  EXPECT_EQ(wrong, std::vector<std::string>())
      << wrong.size() << " lines are missing or unexpected";
}

__global__ void Abort() {
  printf("last words\n");
#ifdef __NVCC__
  __trap();
#else
  abort();
#endif
}

TEST(Aborts, FailTheLaunchAfterPrinting) {
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  const auto fails = [] {
    dup2(STDERR_FILENO, STDOUT_FILENO);
    Abort<<<1, 1>>>();
    return hipDeviceSynchronize() == hipErrorLaunchFailure;
  };
  EXPECT_EXIT(std::exit(fails() ? 0 : 1), testing::ExitedWithCode(0), "last words");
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
  const bool must_recover = Properties().integrated != 0;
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
