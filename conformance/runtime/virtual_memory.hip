// Reserved addresses, and the memory that is mapped to them.

#include <vector>

#include "conformance/harness.h"

namespace tripod::conformance {
namespace {

TEST(VirtualMemory, OneAllocationShowsAtTwoAddresses) {
  const hipMemAllocationProp properties = {.type = hipMemAllocationTypePinned,
                                           .location = {hipMemLocationTypeDevice, 0}};
  size_t page = 0;
  ASSERT_OK(hipMemGetAllocationGranularity(&page, &properties, hipMemAllocationGranularityMinimum));
  hipMemGenericAllocationHandle_t handle = nullptr;
  EXPECT_EQ(hipMemCreate(&handle, page + 1, &properties, 0), hipErrorInvalidValue);
  ASSERT_OK(hipMemCreate(&handle, page, &properties, 0));
  void* range = nullptr;
  ASSERT_OK(hipMemAddressReserve(&range, 2 * page, 0, nullptr, 0));
  char* first = static_cast<char*>(range);
  char* second = first + page;
  ASSERT_OK(hipMemMap(first, page, 0, handle, 0));
  EXPECT_EQ(hipMemMap(first, page, 0, handle, 0), hipErrorInvalidValue);
  ASSERT_OK(hipMemMap(second, page, 0, handle, 0));
  // The mappings keep the memory alive.
  ASSERT_OK(hipMemRelease(handle));
  const hipMemAccessDesc access = {properties.location, hipMemAccessFlagsProtReadWrite};
  ASSERT_OK(hipMemSetAccess(range, 2 * page, &access, 1));
  (void)hipGetLastError();

  ASSERT_OK(hipMemset(first, 7, page));
  EXPECT_EQ(OnDevice<char>(1, 64, [=] __device__(unsigned i) { return second[i]; }),
            std::vector<char>(64, 7));
  // One copy may span both mappings.
  std::vector<char> both(2 * page);
  EXPECT_OK(hipMemcpy(both.data(), range, both.size(), hipMemcpyDeviceToHost));
  EXPECT_EQ(both, std::vector<char>(2 * page, 7));

  EXPECT_OK(hipMemUnmap(first, page));
  EXPECT_EQ(hipMemUnmap(first, page), hipErrorInvalidValue);
  EXPECT_OK(hipMemUnmap(second, page));
  EXPECT_OK(hipMemAddressFree(range, 2 * page));
  EXPECT_EQ(hipMemAddressFree(range, 2 * page), hipErrorInvalidValue);
}

}  // namespace
}  // namespace tripod::conformance
