// Libraries, whose kernels any launch takes.

#include "conformance/rtc/program.h"

namespace tripod::conformance {
namespace {

TEST(Libraries, NameTheirKernelsAndLaunchThem) {
  const Program program(Storing("42", "extern \"C\" __global__ void other() {}"));
  ASSERT_EQ(program.Compile(), HIPRTC_SUCCESS);
  hipLibrary_t library = nullptr;
  ASSERT_OK(hipLibraryLoadData(&library, program.Code().data(), nullptr, nullptr, 0, nullptr,
                               nullptr, 0));
  unsigned count = 0;
  hipKernel_t all[3] = {};
  hipKernel_t kernel = nullptr;
  EXPECT_OK(hipLibraryGetKernelCount(&count, library));
  EXPECT_EQ(count, 2U);
  EXPECT_OK(hipLibraryEnumerateKernels(all, 3, library));
  EXPECT_EQ(hipLibraryGetKernel(&kernel, library, "absent"), hipErrorNotFound);
  ASSERT_OK(hipLibraryGetKernel(&kernel, library, "run"));
  EXPECT_TRUE((all[0] == kernel) != (all[1] == kernel) && !all[2]);

  const char* name = nullptr;
  hipLibrary_t owner = nullptr;
  EXPECT_OK(hipKernelGetName(&name, kernel));
  EXPECT_STREQ(name, "run");
  EXPECT_OK(hipKernelGetLibrary(&owner, kernel));
  EXPECT_EQ(owner, library);

  const Buffer<int> result(1);
  int* pointer = result.data();
  void* arguments[] = {static_cast<void*>(&pointer)};
  EXPECT_OK(hipLaunchKernel(kernel, 1, 1, arguments, 0, nullptr));
  EXPECT_EQ(result.Read()[0], 42);

  EXPECT_OK(hipLibraryUnload(library));
  EXPECT_EQ(hipKernelGetName(&name, kernel), hipErrorInvalidHandle);
  EXPECT_EQ(hipLaunchKernel(kernel, 1, 1, arguments, 0, nullptr), hipErrorInvalidDeviceFunction);
  EXPECT_EQ(hipLibraryUnload(library), hipErrorInvalidValue);
}

TEST(Libraries, ADamagedImageIsReportedAtItsFirstUse) {
  const char image[64] = "no code";
  hipLibrary_t library = nullptr;
  hipKernel_t kernel = nullptr;
  EXPECT_EQ(hipLibraryLoadFromFile(&library, "absent.co", nullptr, nullptr, 0, nullptr, nullptr, 0),
            hipErrorInvalidValue);
  ASSERT_OK(hipLibraryLoadData(&library, image, nullptr, nullptr, 0, nullptr, nullptr, 0));
  EXPECT_EQ(hipLibraryGetKernel(&kernel, library, "run"), hipErrorInvalidImage);
  EXPECT_OK(hipLibraryUnload(library));
}

}  // namespace
}  // namespace tripod::conformance
