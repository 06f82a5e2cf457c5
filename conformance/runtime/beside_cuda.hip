// HIP in a process that also uses NVIDIA's driver by itself.

#include <dlfcn.h>

#include <string>

#include "conformance/harness.h"

namespace tripod::conformance {
namespace {

#ifdef __HIP__

class BesideCuda : public testing::Test {
 protected:
  void SetUp() override {
    if (!std::string(Properties().name).starts_with("NVIDIA"))
      GTEST_SKIP() << "skipped: it needs an NVIDIA GPU";
  }
};

template <typename... Arguments>
void Call(const char* name, Arguments... arguments) {
  static void* const kDriver = dlopen("libcuda.so.1", RTLD_NOW);
  EXPECT_EQ(reinterpret_cast<int (*)(Arguments...)>(dlsym(kDriver, name))(arguments...), 0) << name;
}

void ExpectToPrintAndCompute() {
  testing::internal::CaptureStdout();
  EXPECT_EQ(OnDevice<unsigned>(1, 2,
                               [] __device__(unsigned i) {
                                 if (i == 0) printf("here\n");
                                 return i + 1;
                               }),
            (std::vector{1U, 2U}));
  EXPECT_EQ(testing::internal::GetCapturedStdout(), "here\n");
}

TEST_F(BesideCuda, AThreadKeepsItsContext) {
  void* own = nullptr;
  void* current = nullptr;
  Call("cuCtxCreate_v2", &own, 0U, 0);
  ExpectToPrintAndCompute();
  Call("cuCtxGetCurrent", &current);
  EXPECT_EQ(current, own);
  Call("cuCtxDestroy_v2", own);
  ExpectToPrintAndCompute();
}

void ResetTwice() {
  hipEvent_t event = nullptr;
  ASSERT_OK(hipEventCreate(&event));
  for (const bool is_used_again : {false, true}) {
    ExpectToPrintAndCompute();
    EXPECT_OK(hipEventRecord(event));
    void* primary = nullptr;
    Call("cuDevicePrimaryCtxReset_v2", 0);
    if (is_used_again) Call("cuDevicePrimaryCtxRetain", &primary, 0);
    EXPECT_EQ(hipDeviceSynchronize(), hipErrorContextIsDestroyed);
    ASSERT_OK(hipDeviceReset());
    EXPECT_EQ(hipStreamWaitEvent(nullptr, event), hipErrorContextIsDestroyed);
    EXPECT_EQ(hipGetLastError(), hipErrorContextIsDestroyed);
  }
  ExpectToPrintAndCompute();
  EXPECT_OK(hipEventDestroy(event));
}

// In a process of its own, since the reset frees the suite's __managed__ variables.
TEST_F(BesideCuda, AResetIsReportedUntilHipResetsToo) {
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  EXPECT_EXIT((ResetTwice(), std::exit(HasFailure() ? 1 : 0)), testing::ExitedWithCode(0), "");
}

#endif

}  // namespace
}  // namespace tripod::conformance
